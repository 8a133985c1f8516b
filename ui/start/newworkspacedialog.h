#pragma once

#include <QDialog>

class QLabel;

namespace fenhao {

class FeedsForm;
class PathEdit;

/// Asks where the workspace goes and what its feeds are, and makes it.
class NewWorkspaceDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NewWorkspaceDialog(QWidget *parent);

    void accept() override;

signals:
    void created(const QString &path);

private:
    PathEdit *m_path;
    FeedsForm *m_feeds;
    QLabel *m_error;
    QPushButton *m_create;
};

} // namespace fenhao
