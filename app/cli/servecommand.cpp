#include "app/cli/servecommand.h"

#include "app/cli/runner.h"
#include "app/cli/textoutput.h"
#include "core/base/outputfile.h"
#include "core/base/platform/fileaccess.h"
#include "core/config/connections/connectionsettings.h"
#include "core/host/localworkbench.h"
#include "core/host/workspacehost.h"
#include "core/net/certificate.h"
#include "core/net/secrets.h"
#include "core/net/tls.h"
#include "core/server/apiserver.h"

#include <QFileInfo>
#include <QHostInfo>
#include <QNetworkInterface>

namespace fenhao {

namespace {

void writeWhole(const QString &path, const QByteArray &bytes)
{
    OutputFile file(path);
    file.write(bytes.toStdString());
    file.commit();
}

} // namespace

QList<Command> ServeCommand::all()
{
    return {{QStringLiteral("serve"),
             tr("Follow the feeds, and serve the workspace to windows and scripts over HTTPS."),
             tr("The workspace has to list its operators. With no certificate given, one is made and kept beside the "
                "workspace. "
                "It stops cleanly on SIGINT or SIGTERM."),
             {{Arguments::workspaceOperand().name, tr("The workspace file.")}},
             {Arguments::option(
                  "listen", tr("Where to listen, such as 0.0.0.0:8443. With no host, only this computer can connect."),
                  "[HOST:]PORT"),
              Arguments::option("certificate", tr("The server’s certificate and its chain, as PEM."), "FILE"),
              Arguments::option("private-key", tr("Its key, as PEM."), "FILE"),
              Arguments::option("archives", tr("Let clients archive days into this folder."), "FOLDER"),
              Arguments::option("allow-connections", tr("Let administrators set up any connection from a client. They "
                                                        "can then read this account’s files and secrets.")),
              Arguments::option("metrics", tr("Serve /metrics and /health here, on loopback unless a host is given."),
                                "[HOST:]PORT")},
             serve}};
}

ExitStatus ServeCommand::serve(const Arguments &given)
{
    const auto place = parseListenAddress(given.text("listen"));
    if (!place)
        throw Failure(tr("--listen needs a port, or an address such as 0.0.0.0:8443"));
    const QFileInfo archives(given.text("archives"));
    if (given.has("archives") && !archives.isDir())
        throw Failure(tr("%1: there is no such folder").arg(given.text("archives")));

    const auto host = std::make_shared<WorkspaceHost>(Arguments::localPath(given.workspace()));
    LocalWorkbench owner(host);
    const WorkspaceStatus before = await(owner.ask(call::GetStatus{}));
    if (before.isReadOnly())
        throw Failure(tr("a backup or a bundle cannot be served"));
    if (before.operators.empty())
        throw Failure(
            tr("%1 lists no operators, so nobody could sign in. Add an administrator with “fenhao-cli operators”.")
                .arg(given.workspace()));
    if (before.runState == RunState::RunElsewhere)
        throw Failure(tr("process %1 is running this workspace already").arg(before.runningProcess));

    const QSslConfiguration tls = tlsFor(given, place->first);
    Runner runner(owner);
    if (given.has("metrics"))
        runner.serveMetrics(given.text("metrics"));
    HostGate gate(host,
                  {given.has("allow-connections"), given.has("archives") ? archives.absoluteFilePath() : QString()});
    const ApiServer server(gate, QHostAddress(place->first), place->second, tls);
    console::warn(tr("Serving on %1, port %2.").arg(place->first, QString::number(server.port())));
    console::print(tr("The certificate’s fingerprint (SHA-256): %1").arg(fingerprintOf(tls.localCertificate())));
    console::flush();
    console::warn(TextOutput::counts(runner.run(RunUntil::Stopped).summary.counts));
    return ExitStatus::Done;
}

QSslConfiguration ServeCommand::tlsFor(const Arguments &given, const QString &host)
{
    if (given.has("certificate") != given.has("private-key"))
        throw Failure(tr("--certificate and --private-key go together"));
    if (given.has("certificate"))
        return serverTls(certificatesIn(given.text("certificate")), Secrets::contentsOf(given.text("private-key")));

    // It is kept, so that the fingerprint which people have accepted stays good.
    const QString certificate = given.workspace() + QLatin1String(".crt");
    const QString key = given.workspace() + QLatin1String(".key");
    if (!QFileInfo::exists(certificate)) {
        QStringList names{QStringLiteral("localhost"), QHostInfo::localHostName(), host};
        for (QHostAddress address : QNetworkInterface::allAddresses()) {
            address.setScopeId({});
            names << address.toString();
        }
        names.removeDuplicates();
        const OwnCertificate made = OwnCertificate::make(names);
        writeWhole(key, made.privateKey);
        // Those who share the workspace's folder must not be able to pose as its server.
        restrictToOwner(key);
        writeWhole(certificate, made.certificate);
    }
    return serverTls(certificatesIn(certificate), Secrets::contentsOf(key));
}

} // namespace fenhao
