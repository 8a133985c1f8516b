#include "core/cases/feedrift.h"

#include "core/cases/casedesk.h"
#include "core/store/workspace.h"

namespace fenhao {

bool isFeeDrifting(std::int64_t explainedKeys, const Money &sum, Minor feeTolerance)
{
    const Minor size = magnitude(sum.scaled());
    // Squared, to stay in whole numbers.
    return size > 0 && size >= 100 * feeTolerance && size * size > feeTolerance * feeTolerance * 16 * explainedKeys;
}

std::set<Account> accountsWithExplained(const Books &changes)
{
    std::set<Account> accounts;
    for (const auto &[key, tally] : changes.tallies) {
        if (key.verdict == Verdict::Explained)
            accounts.insert(key.account);
    }
    return accounts;
}

void reviewFeeDrift(Workspace &workspace, const Config &config, const std::set<Account> &accounts, Instant now)
{
    for (const Account &account : accounts) {
        Tally explained;
        for (const auto &[key, tally] : workspace.ledger().read({account.channel, account.day, account.day}).tallies) {
            if (key.verdict == Verdict::Explained && key.account == account)
                explained += tally;
        }
        const bool drifting = isFeeDrifting(explained.keys, {explained.feeOver + explained.feeUnder, account.currency},
                                            config.channel(account.channel).compare.feeTolerance);
        CaseDesk(workspace).followFeeDrift(account, explained, drifting, now);
    }
}

} // namespace fenhao
