#include "core/engine/filing.h"

#include "core/base/clock.h"
#include "core/cases/autorules.h"
#include "core/cases/keychecks.h"
#include "core/engine/listing.h"
#include "core/engine/reconciler.h"
#include "core/store/sqlite/checkpointer.h"
#include "core/store/sqlite/logflusher.h"
#include "core/store/sqlite/runlock.h"

#include <QScopeGuard>
#include <QThread>

namespace fenhao {

void fileInbox(Workspace &workspace, const ProgressReport &progress)
{
    const QString path = workspace.database().path();
    const std::int64_t total = workspace.inbox().readyRecords();
    const auto isDone = [&] {
        const std::int64_t left = workspace.inbox().readyRecords();
        if (progress && left > 0)
            progress(std::max<std::int64_t>(0, total - left), total);
        return left == 0;
    };
    while (!isDone() || workspace.withdrawals().hasWorkForEngine()) {
        if (RunLock::holder(path)) {
            QThread::msleep(50);
            continue;
        }
        const RunLock lock(path);
        Reconciler reconciler(workspace, wallClock(), progress);
        Checkpointer checkpointer(path);
        workspace.setBacklog(true);
        const auto restore = qScopeGuard([&] { std::ignore = attempt([&] { workspace.setBacklog(false); }); });
        while (!isDone() && reconciler.takeInbox()) {
            checkpointer.wait();
            const LogFlusher flusher(path);
            reconciler.commit(wallClock());
            checkpointer.request();
        }
    }
}

void finishTrailingWork(Workspace &workspace, const ProgressReport &progress)
{
    checkAllPayments(workspace, wallClock(), progress);
    if (!workspace.policy().rules.empty())
        workspace.writeInTurns([&] { return applyRules(workspace, wallClock()); });
    if (!workspace.unlisted().isEmpty()) {
        const std::int64_t limit = workspace.configs().latest().poolListedKeys;
        workspace.writeInTurns([&] { return listSomeKeys(workspace, limit, wallClock()); });
    }
}

} // namespace fenhao
