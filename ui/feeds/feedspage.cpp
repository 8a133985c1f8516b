#include "ui/feeds/feedspage.h"

#include "core/api/facets/status.h"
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
    , m_pause(addCommand("pause", tr("Pause")))
    , m_reread(addCommand("reread", tr("Read again…")))
{
    connect(m_pause, &QAction::triggered, this, &FeedsPage::togglePause);
    connect(m_reread, &QAction::triggered, this,
            [this] { new WithdrawalDialog(this->session(), m_shown.value().name, this); });
    connect(&detail(), &DetailPane::subjectChanged, this, [this] { m_shown.reset(); });
    connect(&detail(), &DetailPane::contentChanged, this, &FeedsPage::offerCommands);
    detail().addKind<FeedRef>([this](const FeedRef &feed) { showFeed(feed.name); });
}

void FeedsPage::showFeed(const std::string &name)
{
    const WorkspaceStatus &status = session().status();
    const auto feed = std::ranges::find(status.feeds, name, &FeedRow::name);
    if (feed == status.feeds.end())
        return;
    m_shown = *feed;
    Detail shown = FeedDetail::of(*feed, status);
    shown.copyLabel = status.config.feed(name)->connection ? tr("Copy address") : tr("Copy path");
    shown.copyText = status.config.feed(name)->address();
    detail().display(std::move(shown));
}

void FeedsPage::offerCommands()
{
    const WorkspaceStatus &status = session().status();
    m_pause->setVisible(m_shown && status.may(Right::Reconcile));
    m_pause->setText(m_shown && m_shown->paused ? tr("Resume") : tr("Pause"));
    const FeedConfig *feed = m_shown ? status.config.feed(m_shown->name) : nullptr;
    m_reread->setVisible(feed != nullptr && feed->type != FeedType::Folder &&
                         (status.may(Right::Reconcile) ||
                          (status.may(Right::Approve) && status.proposalFor({WithdrawalKind::Reread, 0, feed->name}))));
}

void FeedsPage::togglePause()
{
    if (!m_shown)
        return;
    const QString done = m_shown->paused ? tr("Feed “%1” is resumed.") : tr("Feed “%1” is paused.");
    session().decide(session().workbench().ask(call::SetFeedPaused{m_shown->name, !m_shown->paused}),
                     done.arg(toQString(m_shown->name)));
}

void FeedsPage::load(const PageRequest &request, ListPageReady ready)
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
