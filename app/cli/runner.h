#pragma once

#include "app/cli/metrics.h"
#include "core/api/facets/status.h"
#include "core/api/workbench.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace fenhao {

/// Runs a workspace from a terminal: shows progress, says when something needs attention, and stops cleanly on
/// SIGINT or SIGTERM.
class Runner
{
    Q_DECLARE_TR_FUNCTIONS(Runner)

public:
    explicit Runner(Workbench &workbench);

    /// Throws Failure.
    void serveMetrics(const QString &address);

    /// Returns how the workspace stands at the end. Throws Failure.
    WorkspaceStatus run(RunUntil until, QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    WorkspaceStatus look();
    void reportQuarantine(const WorkspaceStatus &status);
    void showProgress(const WorkspaceStatus &status);

    Workbench &m_workbench;
    std::optional<MetricsServer> m_metrics;
    QStringList m_warnings;
    std::optional<WorkspaceStatus> m_last;
    std::int64_t m_quarantineReported = 0;
};

} // namespace fenhao
