#include "app/cli/runner.h"

#include "app/cli/console.h"
#include "app/cli/textoutput.h"
#include "core/api/facets/records.h"
#include "core/api/facets/status.h"
#include "core/base/platform/process.h"
#include "core/wording/figures.h"
#include "core/wording/notices.h"

#include <QThread>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kMostRejectionsNamed = 20;

} // namespace

Runner::Runner(Workbench &workbench)
    : m_workbench(workbench)
{
    catchInterruptions();
}

void Runner::serveMetrics(const QString &address)
{
    m_metrics.emplace(address, valueOrThrow(m_workbench.ask(call::GetStatus{}).result()));
}

WorkspaceStatus Runner::run(RunUntil until, QDeadlineTimer deadline)
{
    m_last = valueOrThrow(m_workbench.ask(call::GetStatus{}).result());
    const Job<void> running = m_workbench.ask(call::Run{until});
    for (QDeadlineTimer nextLook(500ms); !running.isFinished(); QThread::msleep(20)) {
        if (wasInterrupted() || deadline.hasExpired()) {
            m_workbench.ask(call::Stop{}).result();
        } else if (nextLook.hasExpired()) {
            look();
            nextLook.setRemainingTime(500ms);
        }
    }
    console::progress({});
    valueOrThrow(running.result());
    WorkspaceStatus status = look();
    console::progress({});
    return status;
}

WorkspaceStatus Runner::look()
{
    WorkspaceStatus status = valueOrThrow(m_workbench.ask(call::GetStatus{}).result());
    QStringList standing;
    for (const Notice &notice : Notices::aboutData(status)) {
        standing << notice.id;
        if (!m_warnings.contains(notice.id))
            console::warn(notice.text);
    }
    m_warnings = standing;
    for (const QString &news : m_last ? Notices::clearedSince(m_last->alerts, status) : QStringList())
        console::warn(news);
    if (m_metrics)
        m_metrics->publish(status);
    reportQuarantine(status);
    showProgress(status);
    m_last = status;
    return status;
}

void Runner::reportQuarantine(const WorkspaceStatus &status)
{
    const std::int64_t before = m_last ? m_last->summary.counts.quarantined : 0;
    const std::int64_t added = status.summary.counts.quarantined - before;
    if (added <= 0 || !status.person || m_quarantineReported > kMostRejectionsNamed)
        return;
    const PageRequest request{.offset = before, .after = static_cast<int>(std::min(added, kMostRejectionsNamed + 1))};
    for (const QuarantineRow &row :
         valueOrThrow(m_workbench.ask(call::ListQuarantine{{.states = kCountedAsQuarantined}, request}).result())
             .rows) {
        if (m_quarantineReported++ == kMostRejectionsNamed) {
            console::warn(tr("More records were quarantined; “fenhao-cli quarantine” lists them all."));
            return;
        }
        console::warn(tr("Quarantined: %1").arg(TextOutput::rejection(row)));
    }
}

void Runner::showProgress(const WorkspaceStatus &status)
{
    if (!m_last)
        return;
    const std::int64_t records = status.summary.counts.records;
    const QString rate = Figures::rate(records - m_last->summary.counts.records, status.now - m_last->now);
    std::int64_t unread = 0;
    for (const FeedRow &feed : status.feeds)
        unread += feed.status.unreadBytes;
    console::progress(tr("%1 records · %2/s · %3 unread · %4 waiting · %5 cases")
                          .arg(Figures::count(records), rate, Figures::bytes(unread),
                               Figures::count(status.summary.stages[Stage::Waiting]),
                               Figures::count(status.openCases())));
}

} // namespace fenhao
