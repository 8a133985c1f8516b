#include "ui/cases/casespage.h"

#include "core/api/facets/cases.h"
#include "core/api/values/caseview.h"
#include "core/base/timetext.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/cases/casefilterbar.h"
#include "ui/cases/sheetdialogs.h"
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
                            {{tr("Case"), 72, Column::Kind::Text, SortKey::Id},
                             Column::number(),
                             Column::channel(),
                             {tr("Difference"), 0, Column::Kind::Text, SortKey::Verdict},
                             Column{tr("At risk"), 92, Column::Kind::Number, SortKey::AtRisk}.summed(),
                             {tr("Age"), 72, Column::Kind::Number, SortKey::Time, true},
                             {tr("Status"), 108, Column::Kind::Text, SortKey::Due},
                             Column::moneyOf(Side::Business),
                             Column::moneyOf(Side::Channel),
                             Column{tr("Delta"), 96, Column::Kind::Number, SortKey::Delta}.optional(),
                             Column{tr("Paid at"), 150, Column::Kind::Text, SortKey::PaidAt}.optional(),
                             Column{Terms::of(Field::OrderNo), 150, Column::Kind::Id, SortKey::OrderNo}.optional(),
                             Column{tr("Note"), 200, Column::Kind::Text, SortKey::Note}.optional()},
                            {SortKey::AtRisk, true},
                            tr("Filter by number, note or owner")})
    , m_view(addChoice("view", tr("View")))
    , m_bar(new CaseFilterBar(session))
    , m_bulk(parts::named(new QPushButton, "bulk"))
{
    offerViews();
    addBelowFilter(m_bar);
    addBulkActions();

    connect(m_view, &QComboBox::currentIndexChanged, this, [this] { m_only.reset(); });
    connect(m_bar, &CaseFilterBar::changed, this, &CasesPage::restart);
    connect(&list().list(), &LazyListModel::ticksChanged, this, &CasesPage::offerBulkActions);
    connect(&caseActions(), &CaseActions::decided, &list().list(), &LazyListModel::untickAll);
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
    m_bulk->menu()->addAction(
        add("sendToSheet", tr("Decide in Excel…"), {}, [this] { SheetDialogs::send(session(), picked(), this); }));
    m_takeSheet = add("takeSheet", tr("Decisions from Excel…"), {}, [this] { SheetDialogs::take(session(), this); });
    m_undo = add("undo", {}, QKeySequence::Undo, [this, actions] { actions->reverse(m_lastDecision.value()); });
    QPushButton *undo = parts::buttonFor(m_undo);
    undo->setFlat(true);
    addBesideTitle(undo);
    addBesideTitle(parts::buttonFor(m_takeSheet));
    addBesideTitle(m_bulk);
}

void CasesPage::offerBulkActions()
{
    const bool decides = session().status().may(Right::Reconcile);
    const std::int64_t ticked = std::ssize(list().list().ticked());
    m_takeSheet->setVisible(decides);
    m_bulk->setVisible(decides);
    m_bulk->setEnabled(total() > 0);
    const QString onAll = total() > 1 ? tr("Act on all %1").arg(Figures::count(total())) : tr("Act on all");
    m_bulk->setText(ticked == 0 ? onAll : tr("Act on the %1 ticked").arg(Figures::count(ticked)));
    for (QAction *action : m_bulk->menu()->actions())
        action->setEnabled(decides && (action != m_linkAll || ticked > 1));
    m_undo->setVisible(m_lastDecision.has_value());
    m_undo->setText(tr("Reverse decision %1…").arg(m_lastDecision ? m_lastDecision->id : 0));
    setPurpose(m_only ? tr("Only these: %1. Press Esc for all.").arg(m_only->what)
                      : tr("What needs a person. Space ticks a case, to act on several at once."));
}

void CasesPage::focusOn(Focus focus)
{
    m_bar->clear();
    m_only.reset();
    DossierPage::focusOn(focus);
    if (focus == Focus::Findings) {
        m_view->setCurrentIndex(static_cast<int>(CaseView::Findings));
        restart();
    }
}

QStringList CasesPage::filters() const
{
    return m_only ? DossierPage::filters() << m_only->what : DossierPage::filters();
}

void CasesPage::showOnly(const CaseFilter &filter, const QString &what)
{
    focusOn(Focus::Usual);
    if (filter.states.empty())
        m_view->setCurrentIndex(static_cast<int>(CaseView::All));
    m_only = {filter, what};
    restart();
}

void CasesPage::clearFilter()
{

    DossierPage::clearFilter();
    if (m_only || !m_bar->isEmpty()) {
        m_bar->clear();
        m_only.reset();
        restart();
    }
}

CaseFilter CasesPage::listed() const
{
    const WorkspaceStatus &status = session().status();
    const auto view = static_cast<CaseView>(m_view->currentIndex());
    CaseFilter filter = filterOfView(view, status.operatorName(), status.now);
    filter.scope = session().scope();
    if (m_only)
        filter = m_only->filter;
    filter.text = filterText();
    m_bar->narrow(filter);
    return filter;
}

CaseFilter CasesPage::picked() const
{
    std::vector<std::int64_t> ids;
    for (const ListRow &row : list().list().ticked())
        ids.push_back(std::get<CaseRef>(row.subject).id);
    return ids.empty() ? listed() : CaseFilter{.ids = ids};
}

void CasesPage::load(const PageRequest &request, ListPageReady ready)
{
    const auto show = [this, ready = std::move(ready)](const Result<Page<ListRow>> &page) {
        ready(page);
        offerBulkActions();
    };
    deliver(session().workbench().ask(call::ListCases{listed(), request}), show, [this](const CaseRow &row) {
        return ListRow{CaseRef{row.id}, session().cells().of(row)};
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
    return unlessNoData(m_view->currentIndex() == 0 && !m_only ? tr("No case is open.")
                                                               : tr("There are no such cases."));
}

} // namespace fenhao
