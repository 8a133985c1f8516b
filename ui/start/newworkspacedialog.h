#pragma once

#include "core/api/workspaces.h"

#include <QDialog>
#include <QPushButton>
#include <QWidget>

class QLabel;

namespace fenhao {

class FeedsForm;
class PathEdit;

/// Asks where the workspace goes and what its feeds are, and makes it.
class NewWorkspaceDialog : public QDialog
{
    Q_OBJECT

public:
    NewWorkspaceDialog(Workspaces &workspaces, QWidget *parent);

    void accept() override;

signals:
    void created(const QString &path);

private:
    Workspaces &m_workspaces;
    PathEdit *m_path;
    FeedsForm *m_feeds;
    QLabel *m_error;
    QPushButton *m_create;
};

} // namespace fenhao
