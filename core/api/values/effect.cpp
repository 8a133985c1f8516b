#include "core/api/values/effect.h"

namespace fenhao {

Amounts Effect::atRiskInCases() const
{
    Amounts sum = casesClosed.atRisk;
    for (const Money &money : casesFlagged.atRisk)
        sum.add(money);
    return sum;
}

bool needsApproval(const Effect &effect, const CasePolicy &policy)
{
    return policy.approval && (policy.isAboveLimit(effect.gross) || policy.isAboveLimit(effect.atRiskInCases()));
}

} // namespace fenhao
