#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QPointer>
#include <QWidget>

class QStackedWidget;

namespace fenhao {

class Demo;
class ImportDialog;
class NoticeBar;
class Sidebar;
class TopBar;
class WorkPage;

/// An open workspace: the frame, and the pages in it.
class WorkspaceView : public QWidget
{
    Q_OBJECT

public:
    /// `demo` is null unless the workspace is the demo's.
    WorkspaceView(Workbench &workbench, const WorkspaceStatus &status, Demo *demo, QWidget *parent = nullptr);
    ~WorkspaceView() override;
    Q_DISABLE_COPY_MOVE(WorkspaceView)

    Place place() const { return m_place; }
    void goTo(Place place);
    /// Asks the user for files if `paths` is empty.
    void importFiles(const QStringList &paths);
    /// Exports the list that has the focus, or else the page's first list.
    void exportList();
    void backUp();
    void followFeeds();
    const WorkspaceStatus &status() const { return m_session.status(); }

signals:
    void signInWanted();

private:
    void refresh();

    SessionModel m_session;
    Sidebar *m_sidebar;
    TopBar *m_topBar;
    NoticeBar *m_notices;
    QStackedWidget *m_stack;
    EnumArray<Place, WorkPage *> m_pages;
    Place m_place = Place::Overview;
    QPointer<ImportDialog> m_import;
};

} // namespace fenhao
