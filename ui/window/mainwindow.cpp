#include "ui/window/mainwindow.h"

#include "core/api/facets/status.h"
#include "core/base/language.h"
#include "core/base/logging.h"
#include "ui/evidence/evidencedialogs.h"
#include "ui/settings/operatordialogs.h"
#include "ui/start/newworkspacedialog.h"
#include "ui/start/serverdialogs.h"
#include "ui/start/startpage.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"
#include "ui/window/workspaceview.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QKeySequence>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QUrl>

namespace fenhao {
namespace {

constexpr QLatin1String kGeometry("window");

QStringList droppedFiles(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QString shownLocation(const QString &location)
{
    return isServerAddress(location) ? location : QDir::toNativeSeparators(location);
}

void applyPreferences()
{
    setLanguage(preferences::locale());
    theme::apply(preferences::appearance());
}

} // namespace

MainWindow::MainWindow(Workspaces &workspaces, Servers &servers, MakeDemo makeDemo)
    : m_workspaces(workspaces)
    , m_servers(servers)
    , m_makeDemo(std::move(makeDemo))
{
    setAudience(Audience::Window);
    applyPreferences();
    setWindowIcon(theme::logo());
    resize(theme::scaled(1366), theme::scaled(740));
    setAcceptDrops(true);
    restoreGeometry(preferences::layout(kGeometry));
    showStartPage();
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // the view must go before the workbench that it uses
}

void MainWindow::openWorkspace(const QString &path)
{
    closeWorkspace([this, path] {
        m_busyText = tr("Opening %1…").arg(shownLocation(path));
        showStartPage();
        if (isServerAddress(path))
            meetServer(path);
        else
            connectTo(QFileInfo(path).absoluteFilePath());
    });
}

void MainWindow::startDemo()
{
    closeWorkspace([this] {
        m_busyText = tr("The demo’s shop is living through its first quarter of an hour…");
        showStartPage();
        m_demo = m_makeDemo();
        whenReady(m_demo->start(), this, [this](const Result<QString> &path) {
            if (path)
                connectTo(*path);
            else
                showFailure(path.error().text);
        });
    });
}

void MainWindow::connectTo(const QString &path)
{
    const Consent consent = [path](const Config &config) { return FeedConsent::unseen(path, config).empty(); };
    std::unique_ptr<Workbench> workbench = m_workspaces.open(path, m_demo ? Consent() : consent);
    // If it cannot run here, the status says why, and the workspace can still be looked at.
    workbench->ask(call::Run{RunUntil::Stopped});
    begin(std::move(workbench));
}

void MainWindow::meetServer(const QString &typedAddress)
{
    const Result<QString> address = serverAddressFrom(typedAddress);
    if (!address) {
        showFailure(address.error().text);
        return;
    }
    whenReady(m_servers.unknownFingerprint(*address), this, [this, own = *address](const Result<QString> &fingerprint) {
        if (!fingerprint) {
            showFailure(fingerprint.error().text);
        } else if (fingerprint->isEmpty() || *fingerprint == preferences::acceptedFingerprint(own)) {
            begin(m_servers.connectTo(own, *fingerprint));
        } else {
            showFailure({});
            ServerDialogs::askToAccept(own, *fingerprint, this, [this, own] { openWorkspace(own); });
        }
    });
}

void MainWindow::begin(std::unique_ptr<Workbench> workbench)
{
    m_workbench = std::move(workbench);
    whenReady(m_workbench->ask(call::GetStatus{}), this, [this](const Result<WorkspaceStatus> &status) {
        m_busyText.clear();
        if (!status && status.error().code != ErrorCode::SignInNeeded) {
            closeWorkspace([this, status] {
                m_start->showError(status.error().text);
                if (!m_filesToImport.isEmpty())
                    askForNewWorkspace();
            });
            return;
        }
        if (!m_demo)
            preferences::rememberWorkspace(m_workbench->location());
        if (status && status->person)
            enterWorkspace(*status);
        else
            askToSignIn();
    });
}

void MainWindow::showFailure(const QString &text)
{
    m_busyText.clear();
    closeWorkspace([this, text] { m_start->showError(text); });
}

void MainWindow::askForServer()
{
    ServerDialogs::askForAddress(this, [this](const QString &address) { openWorkspace(address); });
}

void MainWindow::askToSignIn()
{
    if (!m_signIn.isNull())
        return;
    const auto enter = [this] {
        whenReady(m_workbench->ask(call::GetStatus{}), this, [this](const Result<WorkspaceStatus> &status) {
            // The same person goes on where they were, with whatever they had typed.
            if (!status)
                showFailure(status.error().text);
            else if (m_view == nullptr || m_view->status().person != status->person || !status->isServed)
                enterWorkspace(*status);
        });
    };
    m_signIn = OperatorDialogs::signIn(*m_workbench, this, enter);
    if (m_view == nullptr)
        connect(
            m_signIn, &QDialog::rejected, this, [this] { closeWorkspace([this] { m_filesToImport.clear(); }); },
            Qt::QueuedConnection);
}

void MainWindow::closeWorkspace(const std::function<void()> &then)
{
    if (!m_workbench) {
        if (m_demo) // its destructor removes files, which would block the GUI thread
            QThreadPool::globalInstance()->start([demo = m_demo.release()] { delete demo; });
        showStartPage();
        then();
        return;
    }
    m_busyText = tr("Saving…");
    showStartPage();
    whenReady(m_workbench->ask(call::Stop{}), this, [this, then](const Result<void> &) {
        m_workbench.reset();
        m_busyText.clear();
        closeWorkspace(then);
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    preferences::setLayout(kGeometry, saveGeometry());
    if (m_view == nullptr)
        return;
    event->ignore();
    closeWorkspace([this] { close(); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_busyText.isEmpty() && !droppedFiles(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = droppedFiles(*event);
    // The files stay where they are, whatever the file manager proposed.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (paths.size() == 1 &&
        (paths.constFirst().endsWith(u".fenhao") || paths.constFirst().endsWith(u".fenhao-backup")))
        openWorkspace(paths.constFirst());
    else if (m_view != nullptr)
        m_view->importFiles(paths);
    else
        compareFiles(paths);
}

void MainWindow::askWhichToCompare()
{
    auto *dialog = new QFileDialog(this, tr("Choose bills and exports"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &MainWindow::compareFiles, Qt::QueuedConnection);
    dialog->open();
}

// The import shows its workspace's name and stores nothing unasked, so the last workspace is a safe guess.
void MainWindow::compareFiles(const QStringList &paths)
{
    m_filesToImport = paths;
    const QStringList recent = preferences::recentWorkspaces();
    const auto last = std::ranges::find_if(
        recent, [](const QString &path) { return path.endsWith(u".fenhao") || isServerAddress(path); });
    if (last != recent.end())
        openWorkspace(*last);
    else
        askForNewWorkspace();
}

void MainWindow::askForNewWorkspace()
{
    auto *dialog = new NewWorkspaceDialog(m_workspaces, this);
    connect(dialog, &NewWorkspaceDialog::created, this, &MainWindow::openWorkspace);
    connect(dialog, &QDialog::rejected, this, [this] { m_filesToImport.clear(); });
    dialog->open();
}

void MainWindow::askWhichToOpen()
{
    auto *dialog =
        new QFileDialog(this, tr("Open a workspace"), QFileInfo(preferences::recentWorkspaces().value(0)).path(),
                        tr("Workspaces, backups and evidence bundles (*.fenhao *.fenhao-backup *.zip);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openWorkspace);
    dialog->open();
}

void MainWindow::showStartPage()
{
    auto *start = new StartPage;
    connect(start, &StartPage::compareWanted, this, &MainWindow::askWhichToCompare);
    connect(start, &StartPage::demoWanted, this, &MainWindow::startDemo, Qt::QueuedConnection);
    connect(start, &StartPage::newWanted, this, &MainWindow::askForNewWorkspace);
    connect(start, &StartPage::openWanted, this, &MainWindow::askWhichToOpen);
    connect(start, &StartPage::serverWanted, this, &MainWindow::askForServer);
    connect(start, &StartPage::recentWanted, this, &MainWindow::openWorkspace, Qt::QueuedConnection);
    if (!m_busyText.isEmpty())
        start->showBusy(m_busyText);
    m_start = start;
    m_view = nullptr;
    replaceContent(start, tr("Fenhao"));
}

void MainWindow::enterWorkspace(const WorkspaceStatus &status)
{
    showWorkspace(status);
    if (!m_demo && !status.isReadOnly() && !status.isServed && status.runState != RunState::RunElsewhere &&
        !FeedConsent::unseen(m_workbench->location(), status.config).empty())
        m_view->followFeeds();
    if (!m_filesToImport.isEmpty())
        m_view->importFiles(std::exchange(m_filesToImport, {}));
}

void MainWindow::showWorkspace(const WorkspaceStatus &status)
{
    m_view = new WorkspaceView(*m_workbench, status, m_demo.get());
    connect(m_view, &WorkspaceView::signInWanted, this, &MainWindow::askToSignIn);
    m_start = nullptr;
    const QString name = m_demo ? tr("Demo") : m_workbench->title();
    replaceContent(m_view, tr("%1 – Fenhao").arg(name));
}

void MainWindow::replaceContent(QWidget *content, const QString &title)
{
    if (centralWidget() != nullptr)
        centralWidget()->hide(); // so that its page saves its layout
    delete takeCentralWidget();
    setCentralWidget(content);
    setWindowTitle(title);
    buildMenus();
}

void MainWindow::rebuild()
{
    applyPreferences();
    if (m_view == nullptr) {
        showStartPage();
        return;
    }
    const Place place = m_view->place();
    showWorkspace(m_view->status());
    m_view->goTo(place == Place::Search || place == Place::Lines ? Place::Overview : place);
}

void MainWindow::buildMenus()
{
    // Every action here is queued, as most of them end by replacing the menu that they are in.
    const auto add = [this](QMenu *menu, const QString &text, const QKeySequence &keys, const auto &command) {
        QAction *action = menu->addAction(text, keys);
        action->setEnabled(m_busyText.isEmpty());
        connect(action, &QAction::triggered, this, command, Qt::QueuedConnection);
        return action;
    };
    qDeleteAll(menuBar()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));

    QMenu *file = menuBar()->addMenu(tr("&File"));
    add(file, tr("&New workspace…"), QKeySequence::New, &MainWindow::askForNewWorkspace);
    add(file, tr("&Open…"), QKeySequence::Open, &MainWindow::askWhichToOpen);
    add(file, tr("Connect to a ser&ver…"), {}, &MainWindow::askForServer);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    for (const QString &path : preferences::recentWorkspaces())
        add(recent, parts::withoutMnemonics(shownLocation(path)), {}, [this, path] { openWorkspace(path); });
    recent->setEnabled(!recent->isEmpty());
    add(file, tr("Try the &demo"), {}, &MainWindow::startDemo);
    file->addSeparator();
    add(file, tr("&Import bills and exports…"), Qt::CTRL | Qt::Key_I, [this] {
        m_view->importFiles({});
    })->setEnabled(m_view != nullptr);
    QAction *exportList = add(file, tr("&Export this list…"), Qt::CTRL | Qt::Key_E, [this] { m_view->exportList(); });
    exportList->setObjectName(QStringLiteral("exportThisList"));
    exportList->setEnabled(m_view != nullptr);
    QAction *backUp = add(file, tr("&Back up…"), {}, [this] { m_view->backUp(); });
    backUp->setObjectName(QStringLiteral("backUp"));
    backUp->setEnabled(m_view != nullptr &&
                       m_view->status().may(m_view->status().isServed ? Right::Administer : Right::Reconcile));
    add(file, tr("Res&tore a backup…"), {}, [this] {
        EvidenceDialogs::restore(m_workspaces, this, [this](const QString &path) { openWorkspace(path); });
    })->setObjectName(QStringLiteral("restore"));
    file->addSeparator();
    QAction *signIn = add(file, tr("&Sign in as someone else…"), {}, &MainWindow::askToSignIn);
    QAction *passphrase = add(file, tr("Change my &passphrase…"), {}, [this] {
        OperatorDialogs::changePassphrase(*m_workbench, m_view->status().person.value_or(Operator()), this);
    });
    QAction *confirm = add(file, tr("Con&firm an operator…"), {},
                           [this] { OperatorDialogs::confirm(*m_workbench, m_view->status(), this); });
    confirm->setObjectName(QStringLiteral("confirmOperator"));
    signIn->setObjectName(QStringLiteral("signIn"));
    connect(file, &QMenu::aboutToShow, this, [=, this] {
        for (QAction *action : {signIn, passphrase})
            action->setVisible(m_view != nullptr && !m_view->status().operators.empty());
        confirm->setVisible(signIn->isVisible() && m_view->status().may(Right::Approve));
    });
    QAction *closeAction = add(file, tr("&Close workspace"), Qt::CTRL | Qt::Key_W, [this] { closeWorkspace([] {}); });
    closeAction->setObjectName(QStringLiteral("closeWorkspace"));
    closeAction->setEnabled(m_view != nullptr);
    add(file, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });

    buildViewMenu(menuBar()->addMenu(tr("&View")));
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    add(help, tr("Where is the &log?"), {}, &MainWindow::showLog)->setObjectName(QStringLiteral("showLog"));
    add(help, tr("&About Fenhao"), {}, &MainWindow::showAbout);
}

void MainWindow::buildViewMenu(QMenu *menu)
{
    const auto addChoice = [this, menu](QActionGroup *group, const QString &name, const QString &text, bool current,
                                        const auto &store) {
        QAction *action = group->addAction(menu->addAction(text));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(current);
        connect(action, &QAction::triggered, this, store);
        connect(action, &QAction::triggered, this, &MainWindow::rebuild, Qt::QueuedConnection);
    };
    auto *themes = new QActionGroup(menu);
    const EnumArray<Appearance, QString> titles{{tr("The system’s theme"), tr("Light"), tr("Dark")}};
    for (const Appearance appearance : allOf<Appearance>()) {
        addChoice(themes, toQString(nameOf(appearance)), titles[appearance], appearance == preferences::appearance(),
                  [appearance] { preferences::setAppearance(appearance); });
    }
    menu->addSeparator();
    auto *languages = new QActionGroup(menu);
    // Each language goes by its own name, so that anyone can find theirs.
    for (const auto &[code, title] : {std::pair(QString(), tr("The system’s language")),
                                      {QStringLiteral("en"), QStringLiteral("English")},
                                      {QStringLiteral("zh_CN"), QStringLiteral("简体中文")}}) {
        addChoice(languages, code, title, code == preferences::language(),
                  [own = code] { preferences::setLanguage(own); });
    }
}

void MainWindow::showLog()
{
    auto *dialog = new DecisionDialog(
        {tr("The log"), tr("Send this file along when you report a fault"),
         tr("It says what Fenhao did, and what went wrong. It has no secrets, payers, order numbers or amounts."),
         tr("Open its folder")},
        this);
    QLineEdit *path = parts::named(new QLineEdit(QDir::toNativeSeparators(logFilePath())), "logPath");
    path->setReadOnly(true);
    dialog->setMinimumWidth(theme::scaled(560));
    dialog->addRow(tr("&File"), path);
    dialog->ask(
        [] {
            if (QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(logFilePath()).path())))
                return Job<void>::finished({});
            return Job<void>::finished(
                tl::unexpected(tr("This computer has no program to show folders. Copy the path instead.")));
        },
        [](const Result<void> &) {});
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Fenhao"));
    box->setIconPixmap(windowIcon().pixmap(theme::scaled(48)));
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Fenhao %1").arg(QCoreApplication::applicationVersion()));
    box->setInformativeText(
        tr("A workbench for payment reconciliation.\n\nThis program uses Qt and QCustomPlot, and is distributed "
           "under the GNU General Public License, version 3, with no warranty."));
    box->open();
}

} // namespace fenhao
