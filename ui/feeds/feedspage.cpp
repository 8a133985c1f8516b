#include "ui/feeds/feedspage.h"

#include "core/wording/figures.h"
#include "ui/detail/detailpane.h"
#include "ui/feeds/feeddetail.h"
#include "ui/widgets/withdrawaldialog.h"

#include <QAction>

namespace fenhao {

FeedsPage::FeedsPage(SessionModel &session)
    : ListPage(session, {Place::Feeds,
                         tr("Feeds"),
                         tr("Where the records come from. A paused feed resumes where it stopped."),
                         {{tr("Feed"), 0},
                          {tr("State"), 104},
                          {tr("Unread"), 80, Column::Kind::Number},
                          {tr("Lag"), 84, Column::Kind::Number},
                          {tr("Last record"), 100, Column::Kind::Number},
                          {tr("Records"), 96, Column::Kind::Number},
                          {tr("Quarantined"), 96, Column::Kind::Number}}})
{
    QAction *reread = addCommand("reread", tr("Read again…"));
    connect(reread, &QAction::triggered, this,
            [this] { new WithdrawalDialog(this->session(), detail().feed().value().name, this); });
    connect(&detail(), &DetailPane::contentChanged, reread, [this, reread] {
        const WorkspaceStatus &status = this->session().status();
        const FeedConfig *feed = detail().feed() ? status.config.feed(detail().feed()->name) : nullptr;
        reread->setVisible(
            feed != nullptr && feed->type != FeedType::Folder &&
            (status.may(Right::Reconcile) ||
             (status.may(Right::Approve) && status.proposalFor({WithdrawalKind::Reread, 0, feed->name}))));
    });
}

void FeedsPage::load(Workbench & /*workbench*/, const PageRequest &request, ListPageReady ready)
{
    std::vector<ListRow> rows;
    for (const FeedRow &feed : session().status().feeds)
        rows.push_back(toListRow(feed));
    ready(pageOf(std::move(rows), request));
}

QString FeedsPage::emptyText() const
{
    return tr("This workspace has no feeds. Add them in Settings.");
}

ListRow FeedsPage::toListRow(const FeedRow &feed) const
{
    const WorkspaceStatus &status = session().status();

    return {FeedRef{feed.name},
            {toQString(feed.name), FeedDetail::stateOf(feed, status), FeedDetail::unreadOf(feed, status),
             FeedDetail::lagOf(feed),
             feed.status.readAt ? Figures::ago(*feed.status.readAt, status.now) : Figures::none(),
             Cell::count(feed.counts.records),
             Cell::count(feed.counts.quarantined, feed.counts.quarantined > 0 ? Tone::Warning : Tone::Muted)}};
}

} // namespace fenhao
