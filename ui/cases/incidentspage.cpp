#include "ui/cases/incidentspage.h"

#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "ui/detail/detailpane.h"
#include "ui/dossier/caseactions.h"
#include "ui/lists/keycells.h"

#include <QAction>

namespace fenhao {

IncidentsPage::IncidentsPage(Monitor &monitor)
    : ListPage(monitor, {Place::Incidents,
                         tr("Incidents"),
                         tr("Open cases that have one cause, so that they can be decided together."),
                         {{tr("Cause"), 0},
                          KeyCells::channelColumn(),
                          {tr("Cases"), 74, Column::Kind::Number},
                          {tr("At risk"), 116, Column::Kind::Number},
                          {tr("Since"), 92},
                          {tr("Until"), 92}}})
    , m_resolve(addCommand("resolveIncident", tr("Resolve all…"), true))
    , m_show(addCommand("showCases", tr("Show its cases")))
{
    m_resolve->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_show->setShortcut(Qt::Key_Return);
    m_show->setShortcutContext(Qt::WidgetShortcut);
    connect(&detail(), &DetailPane::contentChanged, this, [this] {
        m_show->setVisible(detail().group().has_value());
        m_resolve->setVisible(detail().group() && this->monitor().status().may(Right::Reconcile));
    });
    connect(m_show, &QAction::triggered, this, [this] { emit casesWanted(detail().group().value()); });
    connect(&list(), &ListView::doubleClicked, m_show, &QAction::trigger);
    connect(m_resolve, &QAction::triggered, this, [this] {
        const CaseGroup &group = detail().group().value();
        detail().caseActions().resolveAll(
            {.ids = group.cases},
            CaseStory::of(group, this->monitor().zone(group.channel), this->monitor().status().now));
    });
}

void IncidentsPage::load(Workbench & /*workbench*/, const PageRequest &request, ListPageReady ready)
{
    const auto &groups = monitor().groups();
    std::vector<ListRow> rows;
    for (const CaseGroup &group : groups ? *groups : std::span<const CaseGroup>()) {
        if (isInScope(group))
            rows.push_back({GroupRef{group.id()},
                            {CaseStory::causeOf(group), toQString(group.channel), Cell::count(group.totals.cases),
                             Cell::money(group.totals.atRisk), KeyCells::time(monitor(), group.first, group.channel),
                             KeyCells::time(monitor(), group.last, group.channel)}});
    }
    ready(pageOf(std::move(rows), request));
}

bool IncidentsPage::isInScope(const CaseGroup &group) const
{
    const Scope &scope = monitor().scope();
    const Calendar calendar(monitor().channel(group.channel));
    return (scope.channel.empty() || scope.channel == group.channel) && calendar.dayOf(group.last) >= scope.firstDay &&
           (!scope.lastDay || calendar.dayOf(group.first) <= scope.lastDay);
}

QString IncidentsPage::emptyText() const
{
    return monitor().groups() ? unlessNoData(tr("No open cases share a cause.")) : tr("Loading…");
}

} // namespace fenhao
