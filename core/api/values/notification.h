#pragma once

#include "core/base/names.h"

#include <QString>

namespace fenhao {

/// Something that another person has done, and that calls for this one.
struct Notification
{
    enum class Kind : std::uint8_t { Assigned, Mentioned, ToApprove };

    Kind kind = Kind::Assigned;
    /// It is empty for an automatic rule.
    QString actor;
    /// These are the count of cases and the first of them. Both are zero for what is not about cases.
    std::int64_t cases = 0;
    std::int64_t caseId = 0;
};

struct Notifications
{
    /// The next question goes on from this audit entry.
    std::int64_t lastEntry = 0;
    std::vector<Notification> all;
};

} // namespace fenhao
