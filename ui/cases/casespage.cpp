#include "ui/cases/casespage.h"

#include "core/api/facets/cases.h"
#include "core/api/values/caseview.h"
#include "core/base/timetext.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/cases/casefilterbar.h"
#include "ui/detail/detailpane.h"
#include "ui/dossier/caseactions.h"
#include "ui/dossier/casedetail.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemModel>
#include <QComboBox>
#include <QKeySequence>
#include <QMenu>

namespace fenhao {

CasesPage::CasesPage(SessionModel &session)
    : DossierPage(session, {Place::Cases,
                            tr("Cases"),
                            {},
                            {{tr("Case"), 68},
                             Column::number(),
                             {Column::channel().title, 76},
                             {tr("Difference"), 0},
                             {tr("At risk"), 92, Column::Kind::Number, SortKey::AtRisk},
                             {tr("Age"), 66, Column::Kind::Number, SortKey::Time, true},
                             {tr("Status"), 108, Column::Kind::Text, SortKey::Due}},
                            {SortKey::AtRisk, true},
                            tr("Filter by number, note or owner")})
    , m_view(addChoice("view", tr("View")))
    , m_bar(new CaseFilterBar(session))
    , m_bulk(parts::named(new QPushButton, "bulk"))
{
    offerViews();
    addBelowFilter(m_bar);
    addBulkActions();
    list().setTickable();
    connect(m_bar, &CaseFilterBar::changed, this, &CasesPage::restart);
    connect(&list(), &ListView::tickWanted, this, &CasesPage::tick);
    connect(list().model(), &QAbstractItemModel::modelReset, this, &CasesPage::untickAll);
    connect(&caseActions(), &CaseActions::decided, this, &CasesPage::untickAll);
    connect(&session, &SessionModel::refreshed, this, &CasesPage::offerBulkActions);
    connect(&session, &SessionModel::decisionMade, this, [this](const Decision &decision) {
        m_lastDecision = decision.state == DecisionState::Made ? std::optional(decision) : std::nullopt;
        offerBulkActions();
    });
    offerBulkActions();
}

void CasesPage::offerViews()
{
    const EnumArray<CaseView, QString> titles{{tr("Open, largest first"), tr("Mine"), tr("Unassigned"), tr("Overdue"),
                                               tr("Awaiting approval"), tr("Awaiting a record"),
                                               tr("Customers’ tickets"), tr("Open findings"), tr("Resolved"),
                                               tr("Closed themselves"), tr("All cases")}};
    for (const QString &title : titles.values)
        m_view->addItem(title);
    m_view->setMaxVisibleItems(m_view->count());
}

void CasesPage::addBulkActions()
{
    CaseActions *actions = &caseActions();
    m_bulk->setMenu(new QMenu(m_bulk));
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, auto command) {
        QAction *action = addAction(text, keys);
        action->setObjectName(QLatin1String(name));
        connect(action, &QAction::triggered, this, command);
        return action;
    };
    m_bulk->menu()->addAction(add("resolveAll", tr("Resolve…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
                                  [this, actions] { actions->resolveAll(picked(), {}); }));
    m_bulk->menu()->addAction(add("assignAll", tr("Owner and due time…"), Qt::CTRL | Qt::ALT | Qt::Key_G,
                                  [this, actions] { actions->assignAll(picked()); }));
    m_linkAll = add("linkAll", tr("Link by hand…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                    [this, actions] { actions->linkAll(picked()); });
    m_bulk->menu()->addAction(m_linkAll);
    m_undo = add("undo", {}, QKeySequence::Undo, [this, actions] { actions->reverse(m_lastDecision.value()); });
    QPushButton *undo = parts::buttonFor(m_undo);
    undo->setFlat(true);
    addBesideTitle(undo);
    addBesideTitle(m_bulk);
}

void CasesPage::offerBulkActions()
{
    const bool decides = session().status().may(Right::Reconcile);
    m_bulk->setVisible(decides);
    m_bulk->setEnabled(total() > 0);
    const QString onAll = total() > 1 ? tr("Act on all %1").arg(Figures::count(total())) : tr("Act on all");
    m_bulk->setText(m_ticked.empty() ? onAll : tr("Act on the %1 ticked").arg(Figures::count(std::ssize(m_ticked))));
    for (QAction *action : m_bulk->menu()->actions())
        action->setEnabled(decides && (action != m_linkAll || m_ticked.size() > 1));
    m_undo->setVisible(m_lastDecision.has_value());
    m_undo->setText(tr("Reverse decision %1…").arg(m_lastDecision ? m_lastDecision->id : 0));
    setPurpose(m_incident ? tr("Only this incident’s: %1. Press Esc for all.").arg(CaseStory::causeOf(*m_incident))
                          : tr("What needs a person. Space ticks a case, to act on several at once."));
}

void CasesPage::focusOn(Focus focus)
{
    m_bar->clear();
    m_incident.reset();
    DossierPage::focusOn(focus);
    if (focus == Focus::Findings) {
        m_view->setCurrentIndex(static_cast<int>(CaseView::Findings));
        restart();
    }
}

QStringList CasesPage::filters() const
{
    return m_incident ? DossierPage::filters() << CaseStory::causeOf(*m_incident) : DossierPage::filters();
}

void CasesPage::showIncident(const Incident &incident)
{
    focusOn(Focus::Usual);
    m_incident = incident;
    restart();
}

void CasesPage::clearFilter()
{
    if (!m_ticked.empty()) {
        untickAll();
        return;
    }
    DossierPage::clearFilter();
    if (m_incident || !m_bar->isEmpty()) {
        m_bar->clear();
        m_incident.reset();
        restart();
    }
}

CaseFilter CasesPage::listed() const
{
    const WorkspaceStatus &status = session().status();
    CaseFilter filter = filterOfView(static_cast<CaseView>(m_view->currentIndex()), status.operatorName(), status.now);
    filter.text = filterText();
    m_bar->narrow(filter);
    if (m_incident)
        filter.ids = m_incident->cases;
    else
        filter.scope = session().scope();
    return filter;
}

CaseFilter CasesPage::picked() const
{
    return m_ticked.empty() ? listed() : CaseFilter{.ids = std::vector(m_ticked.begin(), m_ticked.end())};
}

void CasesPage::tick(const Subject &subject, bool ticked)
{
    const std::int64_t id = std::get<CaseRef>(subject).id;
    if (ticked)
        m_ticked.insert(id);
    else
        m_ticked.erase(id);
    offerBulkActions();
    list().refresh();
}

void CasesPage::untickAll()
{
    const bool any = !std::exchange(m_ticked, {}).empty();
    offerBulkActions();
    if (any)
        list().refresh();
}

void CasesPage::load(const PageRequest &request, ListPageReady ready)
{
    const auto show = [this, ready = std::move(ready)](const Result<Page<ListRow>> &page) {
        ready(page);
        offerBulkActions();
    };
    deliver(session().workbench().ask(call::ListCases{listed(), request}), show, [this](const CaseRow &row) {
        ListRow shown{CaseRef{row.id}, session().cells().of(row), m_ticked.contains(row.id)};
        if (shown.ticked)
            shown.cells.front() = QStringLiteral("✓ %1").arg(row.id);
        return shown;
    });
}

std::optional<ListQuery> CasesPage::query() const
{
    return listed();
}

QString CasesPage::emptyText() const
{
    if (!m_bar->isEmpty())
        return tr("Nothing in this list matches the filter. Press Esc to clear it.");
    return unlessNoData(m_view->currentIndex() == 0 && !m_incident ? tr("No case is open.")
                                                                   : tr("There are no such cases."));
}

} // namespace fenhao
