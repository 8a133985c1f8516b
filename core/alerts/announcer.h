#pragma once

#include "core/config/config.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace fenhao {

/// Tells each webhook of every alert that is raised or cleared, in order, and goes on trying until it has. What each
/// has been told is in the workspace, so a restart repeats nothing. It has a thread and a connection of its own.
class Announcer
{
public:
    /// Alerts that had cleared by `configuredAt` are not sent to a webhook that was never told of them.
    Announcer(const QString &workspacePath, const Config &config, Instant configuredAt);
    /// Makes one last round, for the webhooks that are working.
    ~Announcer();
    Q_DISABLE_COPY_MOVE(Announcer)

private:
    /// Sleeps for up to a second between rounds. Returns false once the announcer is to stop.
    bool rest();

    std::mutex m_mutex;
    std::condition_variable m_stopped;
    bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
