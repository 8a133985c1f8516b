#pragma once

#include "core/api/workspaces.h"
#include "core/base/result.h"

#include <atomic>
#include <functional>

namespace fenhao {

class Workspace;

/// Runs a workspace: the caller's thread matches and commits. docs/architecture.md lists the threads that serve it.
class Engine
{
public:
    /// Called in the engine's thread after each commit that wrote anything.
    using Listener = std::function<void()>;

    explicit Engine(QString workspacePath, Consent consent = {})
        : m_path(std::move(workspacePath))
        , m_consent(std::move(consent))
    {}

    /// After an error the workspace is as the last commit left it.
    Result<void> run(bool untilIdle, const Listener &listener);

    /// Makes run() return after its next commit. What was read beyond that is read again next time. Safe in any thread.
    void stop() { m_stopping = true; }

    /// Whether it has been waiting for some time for another program to finish writing. Safe in any thread.
    bool isLockedOut() const { return m_lockedOut; }

private:
    /// Returns whether the configuration changed, and so another round is needed.
    bool runOneConfig(Workspace &workspace, bool untilIdle, const Listener &listener);

    QString m_path;
    Consent m_consent;
    std::atomic_bool m_stopping = false;
    std::atomic_bool m_lockedOut = false;
};

} // namespace fenhao
