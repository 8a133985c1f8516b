#pragma once

#include "ui/widgets/sessionmodel.h"

class QSystemTrayIcon;
class QWidget;

namespace fenhao {

/// Tells the desktop of each alert that is raised or clears while the workspace is open.
class AlertNotifier : public QObject
{
    Q_OBJECT

public:
    AlertNotifier(SessionModel &session, QWidget *view);

signals:
    void notified(const QString &text);

private:
    void refresh();
    void askForNotifications();
    void notify(const QStringList &news, bool raised);

    SessionModel &m_session;
    QWidget *m_view;
    std::vector<Alert> m_known;
    std::int64_t m_firstEntry;
    std::int64_t m_askedAtEntry = -1;
    bool m_isAsking = false;
    QSystemTrayIcon *m_tray = nullptr;
};

} // namespace fenhao
