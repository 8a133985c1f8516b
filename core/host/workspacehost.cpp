#include "core/host/workspacehost.h"

#include "core/base/logging.h"
#include "core/engine/engine.h"
#include "core/evidence/bundlefile.h"
#include "core/routine/routine.h"
#include "core/store/schema.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"

namespace fenhao {

WorkspaceHost::WorkspaceHost(QString path, Consent consent)
    : m_location(std::move(path))
    , m_consent(std::move(consent))
{
    for (LaneThread &lane : m_lanes)
        lane.pool.setMaxThreadCount(1);
}

WorkspaceHost::~WorkspaceHost()
{
    stopEngine();
    for (LaneThread &lane : m_lanes)
        lane.pool.waitForDone();
}

void WorkspaceHost::post(Lane lane, std::function<void()> work)
{
    m_lanes[static_cast<std::size_t>(lane)].pool.start(std::move(work));
}

Workspace &WorkspaceHost::connectionOf(Lane lane)
{
    std::unique_ptr<Workspace> &connection = m_lanes[static_cast<std::size_t>(lane)].connection;
    if (!connection)
        connection = std::make_unique<Workspace>(m_location.workspacePath());
    return *connection;
}

void WorkspaceHost::run(RunUntil until, std::function<void(const Result<void> &)> ended)
{
    const std::scoped_lock order(m_runOrderMutex);
    const auto engine = std::make_shared<Engine>(m_location.path(), m_consent);
    {
        const std::scoped_lock lock(m_mutex);
        if (const std::shared_ptr<Engine> last = std::exchange(m_latestEngine, engine))
            last->stop();
    }
    // It counts from now, so that no status in between says that nothing is running.
    countRun(+1, {});
    post(Lane::Engine, [this, engine, until, ended = std::move(ended)] {
        const Result<void> outcome = runEngine(engine, until);
        qCInfo(logEngine) << "has stopped:" << (outcome ? "as asked" : nameOf(outcome.error().code).data());
        countRun(-1, outcome ? QString() : outcome.error().text);
        ended(outcome);
    });
}

Result<void> WorkspaceHost::runEngine(const std::shared_ptr<Engine> &engine, RunUntil until)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_runningEngine = engine;
    }
    const QString &path = m_location.path();
    if (bundle::isAt(path))
        return tl::unexpected(
            Error(tr("%1 is an evidence bundle, which can only be looked at").arg(path), ErrorCode::Forbidden));
    if (isBackupFile(path))
        return tl::unexpected(
            Error(tr("%1 is a backup, which can only be looked at. Restore it first").arg(path), ErrorCode::Forbidden));
    std::optional<Routine> routine;
    if (until == RunUntil::Stopped)
        routine.emplace(path, [engine] { return engine->followedConfig(); });
    return engine->run(until == RunUntil::Idle, [this] { announce({Topic::Engine}); });
}

void WorkspaceHost::stop(std::function<void()> ended)
{
    const std::scoped_lock order(m_runOrderMutex);
    stopEngine();
    // The last connection to close writes the log back into the file, which is better done here than in a destructor.
    post(Lane::Engine, [this, ended = std::move(ended)] {
        for (LaneThread &lane : std::span(m_lanes).subspan(1))
            runIn(lane.pool, [&lane] { lane.connection.reset(); }).result();
        m_location.release();
        ended();
    });
}

void WorkspaceHost::stopEngine()
{
    const std::scoped_lock lock(m_mutex);
    if (m_latestEngine)
        m_latestEngine->stop();
}

void WorkspaceHost::countRun(int change, const QString &failure)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_runs += change;
        m_failure = failure;
    }
    announce({Topic::Engine});
}

void WorkspaceHost::describeRun(WorkspaceStatus &status)
{
    {
        const std::scoped_lock lock(m_mutex);
        const std::shared_ptr<Engine> engine = m_runningEngine.lock();
        status.failure = m_failure;
        status.lockedOut = m_runs > 0 && engine && engine->isLockedOut();
        status.runState = m_runs > 0 ? RunState::Running : RunState::Stopped;
    }
    if (const auto process = status.runState == RunState::Stopped ? RunLock::holder(m_location.path()) : std::nullopt) {
        status.runState = RunState::RunElsewhere;
        status.runningProcess = *process;
    }
}

void WorkspaceHost::listen(const void *owner, std::function<void(Topics)> listener)
{
    const std::scoped_lock lock(m_listenersMutex);
    m_listeners[owner] = std::move(listener);
}

void WorkspaceHost::forget(const void *owner)
{
    const std::scoped_lock lock(m_listenersMutex);
    m_listeners.erase(owner);
}

void WorkspaceHost::announce(Topics topics)
{
    const std::scoped_lock lock(m_listenersMutex);
    for (const auto &[owner, listener] : m_listeners)
        listener(topics);
}

} // namespace fenhao
