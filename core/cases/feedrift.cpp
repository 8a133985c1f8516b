#include "core/cases/feedrift.h"

#include "core/cases/casedesk.h"
#include "core/config/rulehistory.h"
#include "core/store/workspace.h"

namespace fenhao {

bool isFeeDrifting(std::int64_t explainedKeys, const Money &sum, Minor feeTolerance)
{
    const Minor size = magnitude(sum.scaled());
    // Both sides of the comparison are squared, to avoid a square root.
    return size > 0 && size >= 100 * feeTolerance && size * size > feeTolerance * feeTolerance * 16 * explainedKeys;
}

std::set<TotalsKey> accountsWithExplained(const Totals &changes)
{
    std::set<TotalsKey> accounts;
    for (const auto &[key, tally] : changes.tallies) {
        if (key.verdict == Verdict::Explained)
            accounts.insert(key.account);
    }
    return accounts;
}

void logFeeDrift(Workspace &workspace, Instant now)
{
    for (const CaseRow &row : workspace.cases().openOfKind(CaseKind::FeeDrift))
        CaseBook(workspace).logFigures(row, now);
}

void reviewFeeDrift(Workspace &workspace, const Config &config, const std::set<TotalsKey> &accounts, Instant now)
{
    for (const TotalsKey &account : accounts) {
        Tally explained;
        for (const auto &[key, tally] :
             workspace.totalsTable().read({account.channel, account.day, account.day}).tallies) {
            if (key.verdict == Verdict::Explained && key.account == account)
                explained += tally;
        }
        const CaseDesk::FeeSum fees{explained.keys, explained.feeOver + explained.feeUnder};
        const bool drifting = isFeeDrifting(fees.keys, {fees.sum, account.currency},
                                            rulesOn(config.channel(account.channel), account.day).compare.feeTolerance);
        CaseDesk(workspace).followFeeFinding(CaseKind::FeeDrift, account, drifting ? std::optional(fees) : std::nullopt,
                                             now);
    }
}

} // namespace fenhao
