#include "core/engine/filing.h"

#include "core/base/clock.h"
#include "core/cases/autorules.h"
#include "core/cases/decisiondesk.h"
#include "core/cases/keychecks.h"
#include "core/engine/listing.h"
#include "core/engine/reconciler.h"
#include "core/engine/retiredkeys.h"
#include "core/store/sqlite/checkpointer.h"
#include "core/store/sqlite/logflusher.h"
#include "core/store/sqlite/runlock.h"

#include <QScopeGuard>
#include <QThread>

namespace fenhao {

namespace {

bool hasWorkForEngine(Workspace &workspace)
{
    return workspace.amending().isDue() || workspace.withdrawals().areOldVerdictsDue() ||
           workspace.state().appliedConfig != workspace.configs().latestVersion();
}

void reportAmending(Workspace &workspace, const ProgressReport &progress)
{
    const std::vector<Withdrawal> due = workspace.withdrawals().all(WithdrawalState::Due);
    const WithdrawalProgress own =
        (due.empty() ? std::nullopt : workspace.withdrawals().progress(due.front().id)).value_or(WithdrawalProgress());
    progress(own.nextRecord - own.firstRecord, std::max<std::int64_t>(1, own.lastRecord - own.firstRecord + 1));
}

} // namespace

void fileInbox(Workspace &workspace, const ProgressReport &progress)
{
    const QString path = workspace.database().path();
    if (!workspace.amending().heldBecause().isEmpty())
        workspace.write([&] { workspace.amending().setHeld({}); });
    const std::int64_t total = workspace.inbox().readyRecords();
    const auto isDone = [&] {
        const std::int64_t left = workspace.inbox().readyRecords();
        if (left == 0 && !hasWorkForEngine(workspace))
            return true;
        if (progress && left > 0)
            progress(std::max<std::int64_t>(0, total - left), total);
        else if (progress)
            reportAmending(workspace, progress);
        return false;
    };
    while (!isDone()) {
        if (RunLock::holder(path)) {
            QThread::msleep(50);
            continue;
        }
        const RunLock lock(path);
        Reconciler reconciler(workspace, wallClock(), progress);
        Checkpointer checkpointer(path);
        workspace.setBacklog(true);
        const auto restore = qScopeGuard([&] { std::ignore = attempt([&] { workspace.setBacklog(false); }); });
        for (bool outdated = false; !outdated && !isDone();) {
            reconciler.takeInbox();
            checkpointer.wait();
            const LogFlusher flusher(path);
            outdated = reconciler.commit(wallClock()).outdated;
            checkpointer.request();
        }
    }
}

void finishTrailingWork(Workspace &workspace, const ProgressReport &progress)
{
    if (workspace.decisionQueue().oldest())
        workspace.writeInTurns([&] { return DecisionDesk(workspace).carryOnAny(wallClock()); });
    if (workspace.retirements().hasReunions(Reunion::Unchecked))
        workspace.writeInTurns([&] { return screenReunions(workspace); });
    if (workspace.retirements().hasReunions(Reunion::Split))
        fileInbox(workspace);
    checkAllPayments(workspace, wallClock(), progress);
    if (!workspace.policy().rules.empty())
        workspace.writeInTurns([&] { return applyRules(workspace, wallClock()); });
    if (!workspace.unlisted().isEmpty()) {
        const std::int64_t limit = workspace.configs().latest().poolListedKeys;
        workspace.writeInTurns([&] { return listSomeKeys(workspace, limit, wallClock()); });
    }
}

void releaseHeldWork(Workspace &workspace)
{
    workspace.checks().releaseHeld();
    workspace.retirements().releaseHeld();
    workspace.amending().setHeld({});
}

} // namespace fenhao
