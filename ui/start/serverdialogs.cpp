#include "ui/start/serverdialogs.h"

#include "core/api/servers.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QUrl>

namespace fenhao {

void ServerDialogs::askForAddress(QWidget *parent, const std::function<void(const QString &address)> &given)
{
    auto *dialog = new DecisionDialog(
        {tr("Connect to a server"), tr("Connect to a server"),
         tr("Whoever runs your team’s server can tell you its address. You sign in next."), tr("Connect")},
        parent);
    QLineEdit *address = parts::named(new QLineEdit, "serverAddress");
    address->setPlaceholderText(QStringLiteral("fenhao.example:8443"));
    dialog->addRow(tr("&Address"), address);
    dialog->ask([address] { return Job<QString>::finished(serverAddressFrom(address->text())); },
                [given](const Result<QString> &own) { given(*own); });
}

void ServerDialogs::askToAccept(const QString &address, const QString &fingerprint, QWidget *parent,
                                const std::function<void()> &accepted)
{
    const QString server = QUrl(address).authority();
    const bool hasChanged = !preferences::acceptedFingerprint(address).isEmpty();
    auto *dialog =
        new DecisionDialog({tr("The server’s certificate"),
                            hasChanged ? tr("%1 has another certificate than before").arg(server)
                                       : tr("Is this the certificate of %1?").arg(server),
                            hasChanged ? tr("Someone may be posing as the server to get your passphrase. Go on only if "
                                            "whoever runs it has told you this new fingerprint.")
                                       : tr("No authority that this computer knows vouches for it. Go on only if its "
                                            "fingerprint is the one that the server printed when it started."),
                            tr("It is the same")},
                           parent);
    QLabel *shown = parts::named(parts::label(fingerprint.section(u':', 0, 15) + u'\n' + fingerprint.section(u':', 16)),
                                 "fingerprint");
    shown->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    dialog->addPanel(shown);
    dialog->preferCancel(tr("Do not connect"));
    dialog->ask([] { return Job<void>::finished({}); },
                [=](const Result<void> &) {
                    preferences::setAcceptedFingerprint(address, fingerprint);
                    accepted();
                });
}

} // namespace fenhao
