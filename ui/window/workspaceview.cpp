#include "ui/window/workspaceview.h"

#include "ui/audit/auditpage.h"
#include "ui/cases/casespage.h"
#include "ui/cases/incidentspage.h"
#include "ui/days/dayspage.h"
#include "ui/days/linespage.h"
#include "ui/evidence/evidencedialogs.h"
#include "ui/feeds/feedspage.h"
#include "ui/funds/fundrowspage.h"
#include "ui/funds/fundspage.h"
#include "ui/import/importdialog.h"
#include "ui/lists/listexportdialog.h"
#include "ui/overview/overviewpage.h"
#include "ui/pending/pendingpage.h"
#include "ui/quarantine/quarantinepage.h"
#include "ui/rechecks/recheckspage.h"
#include "ui/reports/reportspage.h"
#include "ui/results/resultspage.h"
#include "ui/search/searchpage.h"
#include "ui/settings/settingspage.h"
#include "ui/today/todaypage.h"
#include "ui/trends/trendspage.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"
#include "ui/window/alertnotifier.h"
#include "ui/window/demofaultbutton.h"
#include "ui/window/noticebar.h"
#include "ui/window/sidebar.h"
#include "ui/window/statusline.h"
#include "ui/window/topbar.h"

#include <QApplication>
#include <QList>
#include <QStackedWidget>

namespace fenhao {

WorkspaceView::WorkspaceView(Workbench &workbench, const WorkspaceStatus &status, Demo *demo, QWidget *parent)
    : QWidget(parent)
    , m_session(workbench, status, this)
    , m_sidebar(new Sidebar)
    , m_topBar(new TopBar(m_session))
    , m_notices(new NoticeBar(m_session))
    , m_stack(new QStackedWidget)
{
    new AlertNotifier(m_session, this);
    if (demo != nullptr) {
        QPushButton *samples = parts::named(new QPushButton(tr("Try an import")), "trySamples");
        connect(samples, &QPushButton::clicked, this, [this, demo] { importFiles(demo->sampleFiles()); });
        m_topBar->addTool(samples);
        m_topBar->addTool(new DemoFaultButton(*demo, m_session));
    }
    auto *search = new SearchPage(m_session);
    auto *cases = new CasesPage(m_session);

    auto *days = new DaysPage(m_session);
    auto *lines = new LinesPage(m_session);
    auto *funds = new FundsPage(m_session);
    auto *fundRows = new FundRowsPage(m_session);
    m_pages = {{new TodayPage(m_session), new OverviewPage(m_session), new PendingPage(m_session),
                new RechecksPage(m_session), cases, new IncidentsPage(m_session), new TrendsPage(m_session),
                new ResultsPage(m_session), new QuarantinePage(m_session), days, funds, new ReportsPage(m_session),
                new AuditPage(m_session), new FeedsPage(m_session), new SettingsPage(m_session), search, lines,
                fundRows}};
    for (WorkPage *page : m_pages.values) {
        m_stack->addWidget(page);
        if (page->tool() != nullptr)
            m_topBar->addTool(page->tool());
    }

    QBoxLayout *main = parts::column(nullptr, {}, 0);
    main->addWidget(m_topBar);
    main->addWidget(m_notices);
    main->addWidget(m_stack, 1);
    QBoxLayout *middle = parts::row(nullptr, {}, 0);
    middle->addWidget(m_sidebar);
    middle->addLayout(main, 1);
    QBoxLayout *column = parts::column(this, {}, 0);
    column->addLayout(middle, 1);
    column->addWidget(new StatusLine(m_session));

    connect(m_sidebar, &Sidebar::chosen, this, &WorkspaceView::goTo);
    connect(&m_session, &SessionModel::refreshed, this, &WorkspaceView::refresh);
    connect(&m_session, &SessionModel::interruptionChanged, m_notices, &NoticeBar::refresh);
    connect(&m_session, &SessionModel::signInWanted, this, &WorkspaceView::signInWanted);
    connect(&m_session, &SessionModel::navigate, this, [this](Place place, Focus focus) {
        m_pages[place]->focusOn(focus);
        goTo(place);
    });
    connect(m_topBar, &TopBar::searched, this, [this, search](const QString &id) {
        search->search(id);
        goTo(Place::Search);
    });
    connect(&m_session, &SessionModel::casesWanted, this, [this, cases](const CaseFilter &filter, const QString &what) {
        cases->showOnly(filter, what);
        goTo(Place::Cases);
    });
    connect(&m_session, &SessionModel::importWanted, this, [this] { importFiles({}); });
    connect(days, &DaysPage::linesWanted, this, [this, lines](const LinesRef &wanted) {
        lines->showLines(wanted);
        goTo(Place::Lines);
    });
    connect(funds, &FundsPage::rowsWanted, this, [this, fundRows](const FundRowFilter &filter, const QString &what) {
        fundRows->showRows(filter, what);
        goTo(Place::FundRows);
    });
    connect(lines, &LinesPage::backWanted, this, [this] { goTo(Place::Days); });
    // A bundle or a backup has no live traffic to chart, and nor has a workspace of files alone.
    if (status.isReadOnly())
        goTo(Place::Days);
    else
        goTo(status.config.hasStreams() ? Place::Overview : Place::Today);
}

// The children use the session model, which as a member would be destroyed before them.
WorkspaceView::~WorkspaceView()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void WorkspaceView::goTo(Place place)
{
    m_place = place;
    m_sidebar->setCurrent(place == Place::Lines ? Place::Days : place == Place::FundRows ? Place::Funds : place);
    m_topBar->setPlace(place);
    m_stack->setCurrentWidget(m_pages[place]);
    m_pages[place]->setFocus();
    for (const WorkPage *page : m_pages.values) {
        if (page->tool() != nullptr)
            page->tool()->setVisible(page == m_pages[place]);
    }
    refresh();
}

void WorkspaceView::importFiles(const QStringList &paths)
{
    if (const WorkspaceStatus &status = m_session.status(); !status.may(Right::Reconcile)) {
        emit m_session.message(status.isReadOnly() ? tr("Nothing can be imported into an evidence bundle or a backup.")
                                                   : tr("Only an analyst or an administrator can import files."),
                               true);
        return;
    }
    if (m_import.isNull()) {
        m_import = new ImportDialog(m_session, this);

        m_import->open();
    }
    if (paths.isEmpty())
        m_import->browse();
    else
        m_import->addFiles(paths);
}

void WorkspaceView::exportList()
{
    WorkPage *page = m_pages[m_place];
    QList<ListView *> lists = page->findChildren<ListView *>();
    lists.removeIf([](const ListView *list) { return !list->isVisible(); });
    if (lists.isEmpty()) {
        emit m_session.message(tr("This page has no list to export."), true);
        return;
    }
    const qsizetype focused = lists.indexOf(qobject_cast<ListView *>(QApplication::focusWidget()));
    ListExportDialog::open(m_session, m_place, *lists[std::max<qsizetype>(0, focused)], page->filters(), page);
}

void WorkspaceView::backUp()
{
    EvidenceDialogs::backUp(m_session, this);
}

void WorkspaceView::followFeeds()
{
    FeedConsent::follow(m_session, this);
}

void WorkspaceView::refresh()
{
    m_sidebar->showCounts(m_session);
    m_notices->refresh();
    if (!window()->isMinimized())
        m_pages[m_place]->refresh();
}

} // namespace fenhao
