#pragma once

#include "core/api/facets/status.h"
#include "core/api/values/status.h"
#include "core/api/workspaces.h"
#include "core/host/presence.h"
#include "core/host/workspacelocation.h"

namespace fenhao {

class Engine;
class Workspace;

/// A queue of calls with one thread and one connection, so that slow work of one sort holds up no other.
enum class Lane : std::uint8_t {
    /// Runs the engine. It comes first, since stopping waits for the other lanes.
    Engine,
    /// Writes reports, bundles and backups.
    Publisher,
    /// Checks passphrases, which is slow by design.
    Doorman,
    /// Tries connections, which can take seconds.
    Prober,
    /// Imports and compares.
    Worker,
    /// Stores decisions.
    Writer,
    /// Answers the questions that read a great deal.
    Scanner,
    /// Answers the quick ones.
    Reader
};
constexpr auto namesOf(Lane)
{
    return names("engine", "publisher", "doorman", "prober", "worker", "writer", "scanner", "reader");
}

/// Owns one workspace in this process: its engine, its connections and their threads. Any number of sessions share it.
/// Making one touches no disk. It is safe in any thread, except that it must not be destroyed in one of its own.
class WorkspaceHost
{
    Q_DECLARE_TR_FUNCTIONS(WorkspaceHost)

public:
    explicit WorkspaceHost(QString path, Consent consent = {});
    /// Stops the engine and waits for every call. A caller that must not wait asks for call::Stop first.
    ~WorkspaceHost();
    Q_DISABLE_COPY_MOVE(WorkspaceHost)

    WorkspaceLocation &location() { return m_location; }
    Presence &presence() { return m_presence; }

    void post(Lane lane, std::function<void()> work);
    /// It is opened on first use. Only in that lane's thread. Throws Failure.
    Workspace &connectionOf(Lane lane);

    /// Each calls `ended` in another thread. A new run takes the place of the last.
    void run(RunUntil until, std::function<void(const Result<void> &)> ended);
    void stop(std::function<void()> ended);
    /// Fills in who runs the workspace, and why this host's engine stopped.
    void describeRun(WorkspaceStatus &status);

    /// `listener` is called in whichever thread makes a change, and not once forget() has returned.
    void listen(const void *owner, std::function<void(Topics)> listener);
    void forget(const void *owner);
    void announce(Topics topics);

private:
    struct LaneThread
    {
        std::unique_ptr<Workspace> connection;
        QThreadPool pool;
    };

    void stopEngine();
    Result<void> runEngine(const std::shared_ptr<Engine> &engine, RunUntil until);
    void countRun(int change, const QString &failure);

    WorkspaceLocation m_location;
    const Consent m_consent;
    Presence m_presence;

    /// It guards the next four, and is never held over the disk.
    std::mutex m_mutex;
    std::shared_ptr<Engine> m_latestEngine;
    std::weak_ptr<Engine> m_runningEngine;
    int m_runs = 0;
    QString m_failure;

    /// It keeps a run from coming between a stop and its place in the lane, where that would wait for it for ever.
    std::mutex m_runOrderMutex;

    std::mutex m_listenersMutex;
    std::map<const void *, std::function<void(Topics)>> m_listeners;

    std::array<LaneThread, kNames<Lane>.size()> m_lanes;
};

} // namespace fenhao
