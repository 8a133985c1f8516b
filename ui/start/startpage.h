#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace fenhao {

/// What the window shows while no workspace is open.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    /// Shows the text and disables the choices, while a workspace is being opened or closed.
    void showBusy(const QString &text);
    void showError(const QString &text);

signals:
    void compareWanted();
    void demoWanted();
    void newWanted();
    void openWanted();
    void serverWanted();
    void recentWanted(const QString &path);

private:
    void addRecent(QBoxLayout *column);

    QWidget *m_choices;
    QLabel *m_message;
};

} // namespace fenhao
