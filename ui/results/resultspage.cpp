#include "ui/results/resultspage.h"

#include "core/api/facets/records.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"

#include <QComboBox>

namespace fenhao {
namespace {

/// A focus on settled keys implies the verdict, so no choice of verdict is offered with it.
bool offersVerdict(Focus focus)
{
    return focus != Focus::FeesForgiven && focus != Focus::Late && focus != Focus::NoMoney;
}

} // namespace

ResultsPage::ResultsPage(SessionModel &session)
    : DossierPage(
          session,
          {Place::Results,
           tr("Results"),
           tr("Everything that did not match exactly and promptly. To find a matched payment, search for its number."),
           {Column::number(),
            Column::channel(),
            {tr("Verdict"), 0, Column::Kind::Text, SortKey::Verdict},
            Column{tr("Delta"), 96, Column::Kind::Number, SortKey::AtRisk}.summed(),
            {tr("Fee delta"), 84, Column::Kind::Number, SortKey::FeeDelta},
            {tr("Stage"), 88, Column::Kind::Text, SortKey::Stage},
            {tr("Time"), 92, Column::Kind::Text, SortKey::Time},
            Column::moneyOf(Side::Business),
            Column::moneyOf(Side::Channel),
            Column{tr("Paid at"), 150, Column::Kind::Text, SortKey::PaidAt}.optional(),
            Column{Terms::of(Field::OrderNo), 150, Column::Kind::Id, SortKey::OrderNo}.optional()},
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

void ResultsPage::load(const PageRequest &request, ListPageReady ready)
{
    m_verdict->setVisible(offersVerdict(focus()));
    deliver(session().workbench().ask(call::ListKeys{filter(), request}), std::move(ready), [this](const KeyRow &row) {
        return ListRow{row.key, session().cells().of(KeyListKind::Results, row)};
    });
}

std::optional<ListQuery> ResultsPage::query() const
{
    return KeyList{KeyListKind::Results, filter()};
}

QString ResultsPage::emptyText() const
{
    return unlessNoData(tr("There are none of these."));
}

} // namespace fenhao
