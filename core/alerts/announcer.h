#pragma once

#include "core/base/repeater.h"
#include "core/config/config.h"

namespace fenhao {

/// Tells each webhook of every alert that is raised or cleared and of every digest, in order, and goes on trying until
/// it has. What each has been told is in the workspace, so a restart repeats nothing. It has a thread and a connection
/// of its own, and makes one last round when it is destroyed.
class Announcer
{
public:
    /// Alerts that had cleared by `configuredAt` are not sent to a webhook that was never told of them.
    Announcer(const QString &workspacePath, const Config &config, Instant configuredAt);

private:
    std::optional<Repeater> m_thread;
};

} // namespace fenhao
