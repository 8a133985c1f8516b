#pragma once

#include "core/api/values/incident.h"
#include "core/api/values/ttladvice.h"
#include "core/api/workbench.h"
#include "core/base/job.h"
#include "core/base/zone.h"
#include "core/wording/listcells.h"
#include "ui/widgets/place.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

namespace fenhao {

/// What the pages share: the workbench, the scope, and a status that is kept fresh. It turns the engine's stream of
/// changes into a few refreshes a second, and lets a page lead to another without knowing it.
class SessionModel : public QObject
{
    Q_OBJECT

public:
    explicit SessionModel(Workbench &workbench, WorkspaceStatus status, QObject *parent = nullptr);

    Workbench &workbench() const { return m_workbench; }
    const WorkspaceStatus &status() const { return m_status; }
    const Scope &scope() const { return m_scope; }
    /// Returns why the server does not answer, or nothing. The status is then the last that it gave.
    const std::optional<Error> &interruption() const { return m_interruption; }

    /// The incidents are empty until they have first been worked out, and trail the status by a few seconds.
    const std::optional<std::vector<Incident>> &incidents() const { return m_incidents; }
    /// Returns the incident that has this case, or null.
    const Incident *incidentOf(std::int64_t caseId) const;

    /// How late the channel's records came in the last week. It trails the status by up to half a minute.
    DelayHistogram delays(const std::string &channel) const;

    void setScope(const Scope &scope);

    const ChannelConfig &channel(std::string_view name) const { return m_status.config.channel(name); }
    const ListCells &cells() const { return m_cells; }
    const Zone &zone(std::string_view channel = {}) const { return m_cells.zone(channel); }

    /// Reports `done`, or the error, when the decision has been made.
    void decide(const Job<void> &decision, const QString &done);

signals:
    void refreshed();
    /// The pages are not refreshed for this, so that they keep what they show and what was typed.
    void interruptionChanged();
    void signInWanted();
    void scopeChanged();
    void navigate(fenhao::Place place, fenhao::Focus focus = fenhao::Focus::Usual);
    /// Leads to a list of just these cases. `what` says which they are.
    void casesWanted(const fenhao::CaseFilter &filter, const QString &what);
    void importWanted();
    void message(const QString &text, bool isError = false);
    /// Announces something that the user did not ask for. It does not replace a message that is showing.
    void news(const QString &text);
    /// Emitted only for decisions that were made in this window.
    void decisionMade(const fenhao::Decision &decision);

private:
    void schedule(Duration afterLastRefresh);
    void refresh();
    void refreshIncidents();
    void refreshDelays();
    void setInterruption(const std::optional<Error> &interruption);

    Workbench &m_workbench;
    WorkspaceStatus m_status;
    Scope m_scope;
    std::optional<Error> m_interruption;
    ListCells m_cells{m_status, m_scope};
    QTimer m_timer;
    QElapsedTimer m_sinceRefresh;
    bool m_asking = false;
    bool m_stale = false;
    std::optional<std::vector<Incident>> m_incidents;
    std::int64_t m_incidentsAtEntry = -1;
    QDeadlineTimer m_nextIncidents{0};
    ChannelDelays m_delays;
    std::int64_t m_delaysAtRecord = -1;
    QDeadlineTimer m_nextDelays{0};
};

} // namespace fenhao
