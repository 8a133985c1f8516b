#include "core/engine/filing.h"

#include "core/base/clock.h"
#include "core/cases/autorules.h"
#include "core/cases/keychecks.h"
#include "core/engine/reconciler.h"
#include "core/store/sqlite/runlock.h"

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
        while (!isDone() && reconciler.takeInbox())
            reconciler.commit(wallClock());
    }
}

void finishTrailingWork(Workspace &workspace, const ProgressReport &progress)
{
    checkAllPayments(workspace, wallClock(), progress);
    for (bool more = !workspace.policy().rules.empty(); more;)
        workspace.write([&] { more = applyRules(workspace, wallClock()); });
}

} // namespace fenhao
