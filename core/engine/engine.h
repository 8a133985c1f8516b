#pragma once

#include "core/api/workspaces.h"
#include "core/base/result.h"

#include <atomic>
#include <functional>

namespace fenhao {

class Workspace;

/// Runs a workspace: the caller's thread matches and commits. docs/architecture.md lists the threads that serve it.
///
/// run() takes the RunLock and then loops. Each turn hands the Reconciler a CommitBatch from the IntakeThread, the
/// replies to rechecks and some of the inbox, commits all that in one transaction, and passes the resulting questions
/// to the LookupService. A new configuration ends the loop, which starts again with a new Reconciler
/// and new threads.
///
/// A failure is not retried: run() returns the error and everything in memory is discarded. The feeds' positions are
/// committed with their records, so the next run resumes from the last commit.
class Engine
{
public:
    /// Called in the engine's thread after each commit that wrote anything.
    using Listener = std::function<void()>;

    explicit Engine(QString workspacePath, Consent consent = {})
        : m_path(std::move(workspacePath))
        , m_consent(std::move(consent))
    {}

    /// Runs until stop() is called or, with `untilIdle`, until the feeds, folders and inbox have no backlog. After an
    /// error the workspace is as the last commit left it.
    Result<void> run(bool untilIdle, const Listener &listener);

    /// Makes run() return after its next commit. What was read beyond that is read again next time. Safe in any thread.
    void stop() { m_stopping = true; }

    /// Whether the engine has waited more than a few seconds for another program's write lock. Safe in any thread.
    bool isLockedOut() const { return m_lockedOut; }
    /// Returns the version of the configuration that has been consented to and is being followed, or zero. Safe in any
    /// thread.
    std::int64_t followedConfig() const { return m_followedConfig; }

private:
    /// Returns true if a new configuration calls for another round, and false if the run is over.
    bool runOneConfig(Workspace &workspace, bool untilIdle, const Listener &listener);

    QString m_path;
    Consent m_consent;
    std::atomic_bool m_stopping = false;
    std::atomic_bool m_lockedOut = false;
    std::atomic<std::int64_t> m_followedConfig = 0;
};

} // namespace fenhao
