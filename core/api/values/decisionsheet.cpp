#include "core/api/values/decisionsheet.h"

namespace fenhao {

bool needsApproval(const std::map<Reason, CaseTotals> &byReason, const CasePolicy &policy)
{
    CaseTotals all;
    for (const auto &[reason, totals] : byReason) {
        for (const Money &money : totals.atRisk)
            all.atRisk.add(money);
    }
    return std::ranges::any_of(byReason, [&](const auto &own) { return needsApproval(own.first, all, policy); });
}

} // namespace fenhao
