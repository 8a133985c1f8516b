#include "ui/cases/casespage.h"

#include "core/formats/timetext.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/keycells.h"
#include "ui/theme/tones.h"

namespace fenhao {

CasesPage::CasesPage(Monitor &monitor)
    : ListPage(monitor, {Place::Cases,
                         tr("Cases"),
                         tr("These have waited and been rechecked, and still differ."),
                         {{tr("Case"), 60},
                          KeyCells::numberColumn(),
                          KeyCells::channelColumn(),
                          {tr("Difference"), 0},
                          {tr("At risk"), 96, Column::Kind::Number, SortKey::AtRisk},
                          {tr("Age"), 84, Column::Kind::Number, SortKey::Time, true},
                          {tr("State"), 80}},
                         {SortKey::AtRisk, true},
                         tr("Filter by number or note")})
{
    offer({{Focus::Usual, tr("Open cases")},
           {Focus::Findings, tr("Open findings")},
           {Focus::Resolved, tr("Resolved by a person")},
           {Focus::Cleared, tr("Closed themselves")},
           {Focus::Everything, tr("All cases")}});
}

void CasesPage::load(const PageRequest &request, ListPageReady ready)
{
    CaseFilter filter{.scope = monitor().scope(), .states = {CaseState::Open}, .text = filterText()};
    switch (focus()) {
    case Focus::Findings: filter.kinds = kFindings; break;
    case Focus::Resolved: filter.states = {CaseState::Resolved}; break;
    case Focus::Cleared: filter.states = {CaseState::Cleared}; break;
    case Focus::Everything: filter.states = {}; break;
    default: break;
    }
    deliver(monitor().workbench().cases(filter, request), std::move(ready),
            [this](const CaseRow &row) { return toListRow(row); });
}

QString CasesPage::emptyText() const
{
    return unlessNoData(focus() == Focus::Usual ? tr("No case is open.") : tr("There are no such cases."));
}

ListRow CasesPage::toListRow(const CaseRow &row) const
{
    const Duration age = row.closedAt.value_or(monitor().status().now) - row.openedAt;
    const Cell subject =
        row.isAboutKey() ? KeyCells::number(row.key) : Cell(tr("All of %1").arg(toQString(formatDay(row.day))));
    return {CaseRef{row.id},
            {{QStringLiteral("#%1").arg(row.id), Tone::Muted},
             subject,
             KeyCells::channel(row.key),
             Terms::difference(row),
             Figures::money(row.atRisk),
             Figures::duration(std::chrono::floor<std::chrono::seconds>(age)),
             {Terms::of(row.state), row.state == CaseState::Open ? Tone::Text : toneOf(row.state)}}};
}

} // namespace fenhao
