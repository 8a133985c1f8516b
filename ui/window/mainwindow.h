#pragma once

#include "core/api/demo.h"
#include "core/api/servers.h"
#include "core/api/values/status.h"
#include "core/api/workbench.h"
#include "core/api/workspaces.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QWidget>

namespace fenhao {

class StartPage;
class WorkspaceView;

/// Opens and closes workspaces, and shows the start page in between.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    using MakeDemo = std::function<std::unique_ptr<Demo>()>;

    /// `workspaces` and `servers` have to outlast it.
    MainWindow(Workspaces &workspaces, Servers &servers, MakeDemo makeDemo);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// `path` may be a server's address.
    void openWorkspace(const QString &path);
    void startDemo();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Calls `then` once nothing is open, with the start page showing.
    void closeWorkspace(const std::function<void()> &then);
    void connectTo(const QString &path);
    /// Makes sure of the server's certificate, and then connects.
    void meetServer(const QString &typedAddress);
    /// Goes on to the sign-in or the pages, once the workspace has answered.
    void begin(std::unique_ptr<Workbench> workbench);
    void askForServer();
    void showFailure(const QString &text);
    void askForNewWorkspace();
    void askWhichToOpen();
    void askWhichToCompare();
    /// Imports the files into the last workspace, or into a new one if there is none.
    void compareFiles(const QStringList &paths);
    void askToSignIn();

    void showStartPage();
    void showWorkspace(const WorkspaceStatus &status);
    /// Shows the workspace, and asks about following its feeds if they would reach anything that this person has not
    /// allowed.
    void enterWorkspace(const WorkspaceStatus &status);
    void replaceContent(QWidget *content, const QString &title);
    /// Widgets take their words and colours when they are made, so a new language or theme makes them anew.
    void rebuild();
    void buildMenus();
    void buildViewMenu(QMenu *menu);
    void showLog();
    void showAbout();

    Workspaces &m_workspaces;
    Servers &m_servers;
    MakeDemo m_makeDemo;
    std::unique_ptr<Demo> m_demo;
    std::unique_ptr<Workbench> m_workbench;
    StartPage *m_start = nullptr;
    WorkspaceView *m_view = nullptr;
    QPointer<QDialog> m_signIn;
    /// What is said on the start page while a workspace is being opened or closed.
    QString m_busyText;
    /// These files wait for their workspace to open.
    QStringList m_filesToImport;
};

} // namespace fenhao
