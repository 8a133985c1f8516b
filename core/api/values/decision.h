#pragma once

#include "core/api/values/audit.h"
#include "core/model/reason.h"

namespace fenhao {

enum class DecisionState : std::uint8_t { Proposed, Made, Rejected, Lapsed, Reversed };
constexpr auto namesOf(DecisionState)
{
    return names("proposed", "made", "rejected", "lapsed", "reversed");
}

/// One resolution, of one case or of many. It is approved and reversed as a whole.
struct Decision
{
    std::int64_t id = 0;
    DecisionState state = DecisionState::Made;
    Reason reason = Reason::Other;
    QString note;
    /// The automatic rule that made it, in which case `made` names nobody.
    std::string rule;
    AuditStamp made;
    QString checker;
    std::int64_t cases = 0;
    /// Where the reason promises a record, `within` is how long that may take and `refundNo` which refund it will be.
    /// With no number, any later refund of the payment will do.
    Duration within{};
    std::string refundNo;

    /// Whether reopening any one case means reversing the whole decision.
    bool isIndivisible() const { return cases == 1 || reason == Reason::Linked; }
};

} // namespace fenhao
