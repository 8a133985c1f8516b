#include "ui/results/resultspage.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/keycells.h"

#include <QComboBox>

namespace fenhao {
namespace {

/// The choices that are about settled keys have their verdict already.
bool offersVerdict(Focus focus)
{
    return focus != Focus::FeesForgiven && focus != Focus::Late && focus != Focus::NoMoney;
}

} // namespace

ResultsPage::ResultsPage(SessionModel &session)
    : ListPage(
          session,
          {Place::Results,
           tr("Results"),
           tr("Everything that did not match exactly and promptly. To find a matched payment, search for its number."),
           {KeyCells::numberColumn(),
            KeyCells::channelColumn(),
            {tr("Verdict"), 0},
            {tr("Delta"), 96, Column::Kind::Number, SortKey::AtRisk},
            {tr("Fee delta"), 78, Column::Kind::Number},
            {tr("Stage"), 88},
            {tr("Time"), 92, Column::Kind::Text, SortKey::Time}},
           {SortKey::Time, true},
           tr("Filter by number")})
{
    list().setMinimumWidth(theme::scaled(760)); // so that a verdict that names two fields is not cut short
    offer({{Focus::Usual, tr("Overdue differences")},
           {Focus::Long, tr("Long: the channel shows more")},
           {Focus::Short, tr("Short: the channel shows less")},
           {Focus::Resolved, tr("Resolved by a person")},
           {Focus::FeesForgiven, tr("Fees forgiven")},
           {Focus::Late, tr("Matched after five minutes")},
           {Focus::NoMoney, tr("No money moved")},
           {Focus::Everything, tr("Everything")}});
    m_verdict = addChoice("verdict", tr("Verdict"));
    m_verdict->addItem(tr("Any verdict"));
    for (const Verdict verdict : allOf<Verdict>()) {
        if (!settles(verdict))
            m_verdict->addItem(Terms::of(verdict), static_cast<int>(verdict));
    }
}

KeyFilter ResultsPage::filter() const
{
    KeyFilter filter{.scope = session().scope(), .text = filterText()};
    switch (focus()) {
    case Focus::Long:
    case Focus::Short:
        filter.stages = {Stage::Suspected};
        filter.direction = focus() == Focus::Long ? Direction::Long : Direction::Short;
        break;
    case Focus::Resolved: filter.stages = {Stage::Resolved}; break;
    case Focus::FeesForgiven: filter.verdicts = {Verdict::Explained}; break;
    case Focus::Late: filter.onlyLate = true; break;
    case Focus::NoMoney: filter.verdicts = {Verdict::NoMoney}; break;
    case Focus::Everything: break;
    default: filter.stages = {Stage::Rechecking, Stage::Suspected, Stage::Resolved}; break;
    }
    if (offersVerdict(focus()) && m_verdict->currentIndex() > 0)
        filter.verdicts = {static_cast<Verdict>(m_verdict->currentData().toInt())};
    return filter;
}

void ResultsPage::load(Workbench &workbench, const PageRequest &request, ListPageReady ready)
{
    m_verdict->setVisible(offersVerdict(focus()));
    deliver(workbench.keys(filter(), request), std::move(ready), [this](const KeyRow &row) { return toListRow(row); });
}

QString ResultsPage::emptyText() const
{
    return unlessNoData(tr("There are none of these."));
}

ListRow ResultsPage::toListRow(const KeyRow &row) const
{
    return {row.key,
            {KeyCells::number(row.key), KeyCells::channel(row.key), Terms::difference(row.outcome),
             KeyCells::delta(row.outcome), Cell::delta(row.outcome.feeDelta), KeyCells::stage(row),
             KeyCells::time(session(), row.time, row.key.channel)}};
}

} // namespace fenhao
