#pragma once

#include "core/api/values/month.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

/// Returns the entry that closed the month, or nothing while it is open. The audit log is the only record of that.
inline std::optional<AuditEntry> closeOf(AuditLog &audit, const MonthKey &month)
{
    const std::optional<AuditEntry> last =
        audit.latest(month.subject(), {AuditAction::MonthClosed, AuditAction::MonthReopened});
    return last && last->action == AuditAction::MonthClosed ? last : std::nullopt;
}

} // namespace fenhao
