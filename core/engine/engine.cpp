#include "core/engine/engine.h"

#include "core/alerts/announcer.h"
#include "core/base/clock.h"
#include "core/base/logging.h"
#include "core/base/platform/allocator.h"
#include "core/engine/folderthread.h"
#include "core/engine/intakethread.h"
#include "core/engine/migration.h"
#include "core/engine/reconciler.h"
#include "core/lookups/lookupservice.h"
#include "core/store/sqlite/checkpointer.h"
#include "core/store/sqlite/logflusher.h"
#include "core/store/sqlite/runlock.h"

#include <QCoreApplication>

namespace fenhao {

Result<void> Engine::run(bool untilIdle, const Listener &listener)
{
    keepFreedMemoryAWhile();
    return attempt([&] {
        migrateWorkspace(m_path, operatorAct());
        Workspace workspace(m_path);
        const RunLock lock(m_path);
        // Another program that is suspended in mid-write keeps the write lock indefinitely. So the engine has no
        // timeout: it reports a long wait, and gives up only when it is told to stop.
        workspace.database().setPatience([this, &listener](Duration waited) {
            const bool isLong = waited > std::chrono::seconds(3);
            if (isLong && !m_lockedOut.exchange(true)) {
                qCInfo(logStore) << "another program holds the write lock";
                listener();
            }
            return !isLong || !m_stopping;
        });
        try {
            while (runOneConfig(workspace, untilIdle, listener))
                listener();
        } catch (const Cancelled &) { // correcting a reopened day starts over at the next run
            return;
        } catch (const WorkspaceLocked &) { // it was told to stop, and what it had not committed is read again
            return;
        }
    });
}

bool Engine::runOneConfig(Workspace &workspace, bool untilIdle, const Listener &listener)
{
    Reconciler reconciler(workspace, wallClock(), [this](std::int64_t /*done*/, std::int64_t /*total*/) {
        if (m_stopping)
            throw Cancelled();
    });
    if (m_consent && !m_consent(reconciler.config()))
        throw Failure(
            QCoreApplication::translate("Engine", "their hosts, files and secrets have to be looked over first"));
    qCInfo(logEngine) << "follows feeds:" << reconciler.config().feeds.size();
    reconciler.useRedis();
    const IntakePlan plan = reconciler.intakePlan();
    const Announcer announcer(m_path, plan.config, plan.configuredAt);
    IntakeThread intake(plan);
    FolderThread folders(m_path, reconciler.config());
    LookupService lookups(reconciler.config());
    Checkpointer checkpointer(workspace.database().path());

    for (CommitBatch batch;;) {
        if (batch.polls.empty())
            batch = intake.nextBatch();
        bool catchingUp = reconciler.takeBatch(batch);
        reconciler.takeReplies(lookups.takeReplies(), wallClock());
        catchingUp = folders.isBusy() || catchingUp;
        catchingUp = reconciler.takeInbox() || catchingUp;
        workspace.setBacklog(catchingUp);
        checkpointer.wait();
        std::optional<LogFlusher> flusher;
        if (catchingUp)
            flusher.emplace(workspace.database().path());
        Reconciler::Commit commit = reconciler.commit(wallClock(), lookups.rates());
        flusher.reset();
        m_lockedOut = false;
        m_followedConfig = plan.configVersion;
        qCDebug(logEngine) << "has committed; catching up:" << catchingUp;
        if (commit.changed)
            listener();
        if (catchingUp)
            checkpointer.request();
        if (m_stopping)
            return false;
        if (commit.outdated)
            return true;
        if (untilIdle && !catchingUp && !commit.amending)
            return false;
        lookups.ask(std::move(commit.questions));
        intake.setPausedFeeds(std::move(commit.pausedFeeds));
        if (commit.trailing)
            intake.wake();
    }
}

} // namespace fenhao
