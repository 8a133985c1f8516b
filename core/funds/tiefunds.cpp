#include "core/funds/tiefunds.h"

#include "core/cases/casedesk.h"
#include "core/config/rulebook.h"
#include "core/funds/fundbooks.h"
#include "core/funds/tradetie.h"
#include "core/store/workspace.h"

#include <QLockFile>

namespace fenhao {

namespace {

const std::string kFundsChore = "funds";

/// Returns a text that changes with everything that the funds rest on. It is empty while there are no statements at
/// all.
std::string stampOfFunds(Workspace &workspace)
{
    return workspace.database().value<std::string>(
        "SELECT (SELECT count(*) || ' ' || count(withdrawal) || ' ' || total(id) FROM imports WHERE whole = 1) "
        "|| ' ' || (SELECT max(version) FROM configs) "
        "|| ' ' || (SELECT count(*) FROM quarantine WHERE state = 'retried') "
        "|| ' ' || (SELECT count(*) || ' ' || total(id) FROM hand_ties WHERE in_force) "
        "WHERE EXISTS (SELECT 1 FROM statements)");
}

bool isEngineBehind(Workspace &workspace)
{
    return workspace.inbox().readyRecords() > 0 || !workspace.withdrawals().all(WithdrawalState::Due).empty();
}

void reviewFundCases(Workspace &workspace, Instant now)
{
    std::vector<FundDifference> differences;
    std::vector<std::int64_t> gone;
    workspace.read([&] {
        differences = FundBooks(workspace).differences();
        std::map<std::tuple<CaseKind, std::string, std::string, std::string>, CaseRow> cases;
        for (CaseRow &row : workspace.cases().ofFunds())
            cases.try_emplace({row.kind, row.key.channel, row.reference, row.qualifier}, std::move(row));
        std::erase_if(differences, [&cases](const FundDifference &own) {
            const auto known = cases.extract({own.kind, own.key.channel, own.reference, own.qualifier});
            return known && known.mapped().delta == own.delta;
        });
        for (const auto &[name, row] : cases) {
            if (row.delta && row.delta->minor != 0 && (row.state == CaseState::Open || row.hasMovedMoney()))
                gone.push_back(row.id);
        }
    });
    if (gone.empty() && differences.empty())
        return;
    const RuleBook rules(workspace.configs().latest());
    std::size_t next = 0;
    workspace.writeInTurns([&] {
        if (next < gone.size()) {
            CaseDesk(workspace).dropFundDifference(gone[next], now);
        } else {
            const FundDifference &own = differences[next - gone.size()];
            CaseDesk(workspace).followFundDifference(
                own, rules.calendar(rules.channel(own.key.channel)).startOf(own.day), now);
        }
        return ++next < gone.size() + differences.size();
    });
}

} // namespace

bool areFundsTied(Workspace &workspace)
{
    return stampOfFunds(workspace) == workspace.chores().position(kFundsChore);
}

void tieFunds(Workspace &workspace, Instant now, const ProgressReport &progress)
{
    const auto isReady = [&workspace] {
        return !areFundsTied(workspace) && !workspace.state().bundleDay && !workspace.state().isBackup &&
               !isEngineBehind(workspace);
    };
    if (!workspace.read(isReady))
        return;
    QLockFile lock(workspace.path() + QLatin1String("-funds.lock"));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(std::chrono::milliseconds(200))) {
        if (lock.error() != QLockFile::LockFailedError)
            throw Failure(QCoreApplication::translate("Funds", "%1 cannot be written").arg(lock.fileName()));
        stepOf(progress, 0, 1)(0, 1);
    }
    // A file that comes in meanwhile changes the stamp, and so makes another round.
    for (std::string stamp;
         !(stamp = workspace.read([&] { return isReady() ? stampOfFunds(workspace) : std::string(); })).empty();) {
        const Config config = workspace.configs().latest();
        std::vector<ChannelFiles> channels = ChannelFiles::of(workspace.statements().inForce(), config);
        for (const std::string &name : TieTable::channels(workspace.database())) {
            if (std::ranges::count(channels, name, &ChannelFiles::channel) == 0)
                channels.push_back({name, {}});
        }
        for (std::int64_t done = 0; const ChannelFiles &files : channels)
            tieTrades(workspace, config, files, stepOf(progress, done++, std::ssize(channels)));
        if (stampOfFunds(workspace) != stamp)
            continue;
        reviewFundCases(workspace, now);
        workspace.write([&] { workspace.chores().setPosition(kFundsChore, stamp); });
    }
}

void tieFundsIfAble(Workspace &workspace, Instant now, const ProgressReport &progress)
{
    std::ignore = attempt([&] { tieFunds(workspace, now, progress); });
}

} // namespace fenhao
