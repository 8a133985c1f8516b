#include "ui/widgets/sessionmodel.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/status.h"
#include "core/base/timetext.h"
#include "core/wording/figures.h"

namespace fenhao {
namespace {

constexpr Duration kBusyInterval(150);
// Refresh even when nothing is announced, since ages keep growing and another process's changes send no signal.
constexpr Duration kQuietInterval(1000);
// A server has many windows, each on a network, so they follow its feeds at a slower pace.
constexpr Duration kServedInterval(4000);

} // namespace

SessionModel::SessionModel(Workbench &workbench, WorkspaceStatus status, QObject *parent)
    : QObject(parent)
    , m_workbench(workbench)
    , m_status(std::move(status))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SessionModel::refresh);
    connect(&workbench, &Workbench::changed, this, [this](Topics topics) {
        // An export shows only in the audit log, which can wait for the next quiet refresh.
        if (topics == Topics{Topic::Audit})
            return;
        const bool isEngines = topics == Topics{Topic::Engine};
        if (isEngines && m_status.isServed && !m_interruption)
            return;
        m_stale = true;
        // The engine commits many times a second, so its changes are throttled. A person's own change shows at once.
        schedule(isEngines || m_status.isServed ? kBusyInterval : Duration());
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

void SessionModel::decide(const Job<void> &decision, const QString &done)
{
    whenReady(decision, this,
              [this, done](const Result<void> &result) { emit message(result ? done : result.error().text, !result); });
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
    whenReady(m_workbench.ask(call::GetStatus{m_scope}), this,
              [this, scope = m_scope](const Result<WorkspaceStatus> &status) {
                  m_asking = false;
                  const Duration quiet = m_status.isServed && status ? kServedInterval : kQuietInterval;
                  schedule(m_stale ? kBusyInterval : quiet);
                  constexpr EnumSet<ErrorCode> kInterruptions{ErrorCode::Unreachable, ErrorCode::SignInNeeded,
                                                              ErrorCode::NeedsConsent};
                  const bool isInterrupted = !status && kInterruptions.contains(status.error().code);
                  setInterruption(isInterrupted ? std::optional(status.error()) : std::nullopt);
                  if (!status && !isInterrupted) {
                      emit message(status.error().text, true);
                  } else if (status && scope == m_scope) {
                      m_status = *status;
                      refreshIncidents();
                      refreshDelays();
                      emit refreshed();
                  }
              });
}

void SessionModel::setInterruption(const std::optional<Error> &interruption)
{
    if (std::exchange(m_interruption, interruption) == interruption)
        return;
    emit interruptionChanged();
    if (interruption && interruption->code == ErrorCode::SignInNeeded)
        emit signInWanted();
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
    whenReady(m_workbench.ask(call::GetDelays{}), this,
              [this](const Result<ChannelDelays> &delays) { m_delays = delays.value_or(m_delays); });
}

void SessionModel::refreshIncidents()
{
    if (m_incidentsAtEntry == m_status.auditEntries || !m_nextIncidents.hasExpired())
        return;
    m_incidentsAtEntry = m_status.auditEntries;
    m_nextIncidents = QDeadlineTimer::Forever;
    QElapsedTimer grouping;
    grouping.start();
    whenReady(m_workbench.ask(call::ListIncidents{}), this,
              [this, grouping](const Result<std::vector<Incident>> &incidents) {
                  // Finding incidents reads every open case, so it is limited to a tenth of the time.
                  m_nextIncidents.setRemainingTime(9 * grouping.elapsed());
                  m_incidents = incidents.value_or(std::vector<Incident>());
                  emit refreshed();
              });
}

} // namespace fenhao
