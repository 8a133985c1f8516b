#pragma once

#include "core/api/values/caserow.h"

namespace fenhao {

/// The predefined lists of cases.
enum class CaseView : std::uint8_t {
    Open,
    Mine,
    Unassigned,
    Overdue,
    AwaitingApproval,
    AwaitingRecord,
    Tickets,
    Findings,
    Resolved,
    Cleared,
    All
};
constexpr auto namesOf(CaseView)
{
    return names("open", "mine", "unassigned", "overdue", "awaiting_approval", "awaiting_record", "tickets", "findings",
                 "resolved", "cleared", "all");
}

CaseFilter filterOfView(CaseView view, const QString &me, Instant now);

} // namespace fenhao
