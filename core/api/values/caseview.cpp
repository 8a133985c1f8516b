#include "core/api/values/caseview.h"

namespace fenhao {

CaseFilter filterOfView(CaseView view, const QString &me, Instant now)
{
    constexpr EnumSet<CaseState> kOpen{CaseState::Open};
    switch (view) {
    case CaseView::Open: return {.states = kOpen};
    case CaseView::Mine: return {.states = kOpen, .owner = me};
    case CaseView::Unassigned: return {.states = kOpen, .owner = QString()};
    case CaseView::Overdue: return {.states = kOpen, .dueBefore = now};
    case CaseView::AwaitingApproval: return {.awaitingApproval = true};
    case CaseView::AwaitingRecord: return {.awaitingRecord = true};
    case CaseView::Tickets: return {.states = kOpen, .kinds = {CaseKind::Ticket}};
    case CaseView::Findings: return {.states = kOpen, .kinds = kFindings};
    case CaseView::Resolved: return {.states = {CaseState::Resolved}};
    case CaseView::Cleared: return {.states = {CaseState::Cleared}};
    case CaseView::All: break;
    }
    return {};
}

} // namespace fenhao
