#include "ui/pending/pendingpage.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/keycells.h"

#include <QComboBox>

namespace fenhao {
namespace {

constexpr std::array<SideSet, 4> kAwaited{SideSet(), SideSet{Side::Channel}, SideSet{Side::Business}, kBothSides};

} // namespace

PendingPage::PendingPage(SessionModel &session)
    : ListPage(session, {Place::Pending,
                         tr("Pending"),
                         tr("Waiting for the other side. Late is not wrong, so none of this counts as a difference."),
                         {KeyCells::numberColumn(),
                          KeyCells::channelColumn(),
                          {tr("Amount"), 96, Column::Kind::Number, SortKey::AtRisk},
                          {tr("Waiting for"), 0},
                          {tr("Age"), 76, Column::Kind::Number, SortKey::Time, true},
                          {tr("Time left"), 106, Column::Kind::Number},
                          {tr("Tier"), 76}},
                         {SortKey::Time, false},
                         tr("Filter by number")})
{
    offer({{Focus::Usual, tr("The whole pool")},
           {Focus::Waiting, tr("Not yet overdue")},
           {Focus::Unconfirmed, tr("Unconfirmed orders")}});
    m_awaited = addChoice("awaited", tr("Waiting for"));
    m_awaited->addItems(
        {tr("Waiting for anything"), tr("Waiting for the channel"), tr("Waiting for our books"), tr("Sides disagree")});
}

void PendingPage::load(Workbench &workbench, const PageRequest &request, ListPageReady ready)
{
    KeyFilter filter{.scope = session().scope(),
                     .stages = {Stage::Waiting},
                     .awaited = kAwaited.at(static_cast<std::size_t>(m_awaited->currentIndex())),
                     .text = filterText()};
    if (focus() == Focus::Usual)
        filter.stages.insert(Stage::Rechecking);
    if (focus() == Focus::Unconfirmed) {
        filter.stages = {Stage::Settled};
        filter.onlyUnconfirmed = true;
    }
    deliver(workbench.keys(filter, request), std::move(ready), [this](const KeyRow &row) { return toListRow(row); });
}

QString PendingPage::emptyText() const
{
    return unlessNoData(focus() == Focus::Unconfirmed ? tr("No order is unconfirmed.") : tr("Nothing is waiting."));
}

ListRow PendingPage::toListRow(const KeyRow &row) const
{
    const WorkspaceStatus &status = session().status();
    const bool inMemory = row.stage != Stage::Settled && status.isInMemory(row);
    return {row.key,
            {KeyCells::number(row.key),
             KeyCells::channel(row.key),
             Cell::money(row.outcome.amount),
             Terms::of(row.outcome.awaited),
             Figures::duration(std::chrono::floor<std::chrono::seconds>(status.now - row.time)),
             timeLeft(row),
             {inMemory ? tr("Memory") : tr("Disk"), Tone::Muted}}};
}

Cell PendingPage::timeLeft(const KeyRow &row) const
{
    if (row.stage == Stage::Rechecking)
        return {tr("Recheck %1").arg(KeyCells::attempt(row, session().channel(row.key.channel).recheck.delays.size())),
                Tone::Warning};
    if (const std::optional<Duration> left = session().status().timeLeft(row))
        return Figures::duration(std::chrono::ceil<std::chrono::seconds>(*left));
    if (row.outcome.awaited.contains(Side::Channel) && session().channel(row.key.channel).bill.only)
        return {tr("Until the bill"), Tone::Muted};
    return {row.progress.watched ? tr("On hold") : Figures::none(), Tone::Muted};
}

} // namespace fenhao
