#pragma once

#include "core/queries/status.h"

#include <QThread>

#include <mutex>

namespace fenhao {

/// Serves `/metrics` for Prometheus and `/health`, in a thread of its own, from the last status that it was given.
class MetricsServer
{
public:
    /// Throws Failure if it cannot listen.
    MetricsServer(const QString &address, WorkspaceStatus status);
    ~MetricsServer();
    Q_DISABLE_COPY_MOVE(MetricsServer)

    void publish(WorkspaceStatus status);

private:
    WorkspaceStatus latest();

    std::mutex m_mutex;
    WorkspaceStatus m_status;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
