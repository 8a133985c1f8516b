#include "ui/cases/incidentspage.h"

#include "core/config/calendar.h"
#include "core/config/channelname.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "ui/detail/detailpane.h"
#include "ui/dossier/caseactions.h"

#include <QAction>

namespace fenhao {

IncidentsPage::IncidentsPage(SessionModel &session)
    : DossierPage(session, {Place::Incidents,
                            tr("Incidents"),
                            tr("Open cases that have one cause, so that they can be decided together."),
                            {{tr("Cause"), 0},
                             Column::channel(),
                             {tr("Cases"), 74, Column::Kind::Number},
                             Column{tr("At risk"), 116, Column::Kind::Number}.summed(),
                             {tr("Since"), 92},
                             {tr("Until"), 92}}})
    , m_resolve(addCommand("resolveIncident", tr("Resolve all…"), true))
    , m_show(addCommand("showCases", tr("Show its cases")))
{
    m_resolve->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_show->setShortcut(Qt::Key_Return);
    m_show->setShortcutContext(Qt::WidgetShortcut);
    connect(&detail(), &DetailPane::contentChanged, this, [this] {
        m_show->setVisible(shownIncident().has_value());
        m_resolve->setVisible(shownIncident() && this->session().status().may(Right::Reconcile));
    });
    connect(m_show, &QAction::triggered, this, [this] {
        const Incident &incident = shownIncident().value();
        emit this->session().casesWanted({.states = {CaseState::Open}, .ids = incident.cases},
                                         CaseStory::causeOf(incident));
    });
    connect(&list(), &ListView::doubleClicked, m_show, &QAction::trigger);
    connect(m_resolve, &QAction::triggered, this, [this] {
        const Incident &incident = shownIncident().value();
        caseActions().resolveAll(
            {.ids = incident.cases},
            CaseStory::of(incident, this->session().zone(incident.channel), this->session().status().now));
    });
}

void IncidentsPage::load(const PageRequest &request, ListPageReady ready)
{
    const auto &incidents = session().incidents();
    std::vector<ListRow> rows;
    for (const Incident &incident : incidents ? *incidents : std::span<const Incident>()) {
        if (isInScope(incident))
            rows.push_back(
                {IncidentRef{incident.id()},
                 {CaseStory::causeOf(incident), channelName(incident.channel), Cell::count(incident.totals.cases),
                  Cell::money(incident.totals.atRisk), session().cells().time(incident.first, incident.channel),
                  session().cells().time(incident.last, incident.channel)}});
    }
    ready(pageOf(std::move(rows), request));
}

bool IncidentsPage::isInScope(const Incident &incident) const
{
    const Scope &scope = session().scope();
    const Calendar calendar(session().channel(incident.channel));
    return (scope.channel.empty() || scope.channel == incident.channel) &&
           calendar.dayOf(incident.last) >= scope.firstDay &&
           (!scope.lastDay || calendar.dayOf(incident.first) <= scope.lastDay);
}

QString IncidentsPage::emptyText() const
{
    return session().incidents() ? unlessNoData(tr("No open cases share a cause.")) : tr("Loading…");
}

} // namespace fenhao
