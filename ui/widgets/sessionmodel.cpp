#include "ui/widgets/sessionmodel.h"

#include "core/base/timetext.h"
#include "core/wording/figures.h"

namespace fenhao {
namespace {

constexpr Duration kBusyInterval(150);
// Ages tick on, and another process's changes are not announced.
constexpr Duration kQuietInterval(1000);

} // namespace

SessionModel::SessionModel(Workbench &workbench, WorkspaceStatus status, QObject *parent)
    : QObject(parent)
    , m_workbench(workbench)
    , m_status(std::move(status))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SessionModel::refresh);
    connect(&workbench, &Workbench::changed, this, [this] {
        m_stale = true;
        schedule(kBusyInterval);
    });
    m_sinceRefresh.start();
    schedule(kBusyInterval);
}

void SessionModel::setScope(const Scope &scope)
{
    if (scope == m_scope)
        return;
    m_scope = scope;
    emit scopeChanged();
    refresh();
}

const Zone &SessionModel::zone(std::string_view channel) const
{
    const auto &channels = m_status.config.channels;
    if (channel.empty())
        channel = m_scope.channel.empty() && !channels.empty() ? channels.begin()->first : m_scope.channel;
    const std::string &name = m_status.config.channel(channel).timeZone;
    return m_zones.try_emplace(name, name).first->second;
}

QString SessionModel::briefTime(Instant instant, std::string_view channel) const
{
    return briefTime(instant, zone(channel));
}

QString SessionModel::briefTime(Instant instant, const Zone &own) const
{
    return own.dayOf(instant) == own.dayOf(m_status.now) ? Figures::time(instant, own, m_status.now)
                                                         : toQString(formatDay(own.dayOf(instant)));
}

void SessionModel::decide(const Promised<void> &decision, const QString &done)
{
    whenReady(decision, this,
              [this, done](const Result<void> &result) { emit message(result ? done : result.error(), !result); });
}

void SessionModel::schedule(Duration afterLastRefresh)
{
    if (!m_asking)
        m_timer.start(std::max(Duration(), afterLastRefresh - Duration(m_sinceRefresh.elapsed())));
}

void SessionModel::refresh()
{
    m_stale = m_asking;
    if (std::exchange(m_asking, true))
        return;
    m_sinceRefresh.restart();
    whenReady(m_workbench.status(m_scope), this, [this, scope = m_scope](const Result<WorkspaceStatus> &status) {
        m_asking = false;
        schedule(m_stale ? kBusyInterval : kQuietInterval);
        if (!status) {
            emit message(status.error(), true);
        } else if (scope == m_scope) {
            m_status = *status;
            refreshIncidents();
            refreshDelays();
            emit refreshed();
        }
    });
}

const Incident *SessionModel::incidentOf(std::int64_t caseId) const
{
    if (!m_incidents)
        return nullptr;
    const auto found = std::ranges::find_if(*m_incidents, [caseId](const Incident &incident) {
        return std::ranges::binary_search(incident.cases, caseId);
    });
    return found == m_incidents->end() ? nullptr : &*found;
}

DelayHistogram SessionModel::delays(const std::string &channel) const
{
    const auto found = m_delays.find(channel);
    return found == m_delays.end() ? DelayHistogram() : found->second;
}

void SessionModel::refreshDelays()
{
    if (!m_nextDelays.hasExpired() || m_delaysAtRecord == m_status.summary.counts.records)
        return;
    m_delaysAtRecord = m_status.summary.counts.records;
    m_nextDelays.setRemainingTime(std::chrono::seconds(m_delays.empty() ? 1 : 30));
    whenReady(m_workbench.delays(), this,
              [this](const Result<ChannelDelays> &delays) { m_delays = delays.value_or(m_delays); });
}

void SessionModel::refreshIncidents()
{
    if (m_groupedAtEntry == m_status.auditEntries || !m_nextGrouping.hasExpired())
        return;
    m_groupedAtEntry = m_status.auditEntries;
    m_nextGrouping = QDeadlineTimer::Forever;
    QElapsedTimer grouping;
    grouping.start();
    whenReady(m_workbench.incidents(), this, [this, grouping](const Result<std::vector<Incident>> &incidents) {
        // It reads every open case, and is held to a tenth of the time.
        m_nextGrouping.setRemainingTime(9 * grouping.elapsed());
        m_incidents = incidents.value_or(std::vector<Incident>());
        emit refreshed();
    });
}

} // namespace fenhao
