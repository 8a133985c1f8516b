#include "tests/support/serverprocess.h"

#include "core/base/result.h"

#include <QRegularExpression>

namespace fenhao::test {

ServerProcess::ServerProcess(const Cli &cli, QString workspace)
    : m_cli(cli)
    , m_workspace(std::move(workspace))
{
    // A client has to have the server's version.
    QCoreApplication::setApplicationVersion(cli.run({"--version"}).out.trimmed().section(' ', -1));
    start();
}

void ServerProcess::start()
{
    m_cli.start(m_process, {"serve", m_workspace, "--listen", QString::number(m_port)});
    // The fingerprint ends what the server prints, which may arrive in pieces.
    static const QRegularExpression fingerprint("([0-9A-F]{2}:){31}[0-9A-F]{2}");
    QString printed;
    while (!printed.contains(fingerprint)) {
        if (!m_process.waitForReadyRead(120'000))
            throw Failure("the server did not start: " + m_process.readAllStandardError());
        printed += m_process.readAll();
    }
    m_trust.fingerprint = fingerprint.match(printed).captured();
}

void ServerProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace fenhao::test
