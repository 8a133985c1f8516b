#include "ui/widgets/feedconsent.h"

#include "core/api/facets/status.h"
#include "core/wording/controlstory.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/sessionmodel.h"

#include <QDir>

#include <QPlainTextEdit>

namespace fenhao {

std::vector<Reach> FeedConsent::unseen(const QString &workspace, const Config &config)
{
    const QStringList allowed = preferences::allowedConnections(workspace);
    std::vector<Reach> all = reachOf(config);
    std::erase_if(all, [&allowed](const Reach &own) { return allowed.contains(own.fingerprint()); });
    return all;
}

void FeedConsent::allow(const QString &workspace, const Config &config, const Config &before)
{
    const std::vector<Reach> earlier = reachOf(before);
    QStringList allowed = preferences::allowedConnections(workspace);
    // A configuration is stored with its paths made absolute, so the fingerprints have to be taken from that form.
    const Config stored = parseConfig(formatConfig(config), QDir::currentPath()).value_or(config);
    for (const Reach &own : unseen(workspace, stored)) {
        if (std::ranges::count(earlier, own.fingerprint(), &Reach::fingerprint) == 0)
            allowed << own.fingerprint();
    }
    preferences::setAllowedConnections(workspace, allowed);
}

void FeedConsent::follow(SessionModel &session, QWidget *parent)
{
    Workbench &workbench = session.workbench();
    const Config config = session.status().config;
    QStringList paragraphs;
    for (const Reach &own : unseen(workbench.location(), config))
        paragraphs << (QStringList{ControlStory::purposeOf(own)} + ControlStory::of(own)).join(QLatin1String("\n    "));
    if (paragraphs.isEmpty()) {
        workbench.ask(call::Run{RunUntil::Stopped});
        return;
    }

    auto *dialog = new DecisionDialog(
        {tr("Follow the feeds"), tr("Follow the feeds of %1?").arg(workbench.title()),
         tr("You have not allowed these on this computer before. Fenhao would use them with your access, and send the "
            "secrets to these hosts. If you do not know them, only look."),
         tr("Follow the feeds")},
        parent);
    QPlainTextEdit *list =
        parts::named(new QPlainTextEdit(paragraphs.join(u'\n')), "connections", tr("Hosts, files and secrets"));
    list->setReadOnly(true);
    dialog->addPanel(list);
    dialog->setMinimumWidth(theme::scaled(640));
    dialog->preferCancel(tr("Only look"));
    dialog->ask(
        [&workbench, config] {
            allow(workbench.location(), config);
            workbench.ask(call::Run{RunUntil::Stopped});
            return readyFuture(Result<void>());
        },
        [](const Result<void> &) {});
}

} // namespace fenhao
