#include "ui/window/alertnotifier.h"

#include "core/wording/notices.h"

#include <QApplication>
#include <QFileInfo>
#include <QSystemTrayIcon>
#include <QWidget>

namespace fenhao {

AlertNotifier::AlertNotifier(SessionModel &session, QWidget *view)
    : QObject(view)
    , m_session(session)
    , m_view(view)
    , m_known(session.status().alerts)
{
    connect(&session, &SessionModel::refreshed, this, &AlertNotifier::refresh);
}

void AlertNotifier::refresh()
{
    const WorkspaceStatus &status = m_session.status();
    const std::vector<Alert> before = std::exchange(m_known, status.alerts);
    notify(Notices::clearedSince(before, status), false);
    notify(Notices::raisedSince(before, status), true);
}

void AlertNotifier::notify(const QStringList &news, bool raised)
{
    if (news.isEmpty())
        return;
    if (raised)
        QApplication::alert(m_view->window());
    else // otherwise its banner would vanish without a word
        emit m_session.news(news.join(u' '));
    if (m_tray == nullptr) {
        m_tray = new QSystemTrayIcon(m_view->window()->windowIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, m_view->window(), &QWidget::activateWindow);
        connect(m_tray, &QSystemTrayIcon::activated, m_view->window(), &QWidget::activateWindow);
        m_tray->show();
    }
    // Some desktops take a notification's text for markup.
    const QString text = news.join(u'\n').replace(u'<', u'‹').replace(u'>', u'›');
    m_tray->showMessage(QFileInfo(m_session.workbench().location()).completeBaseName(), text,
                        raised ? QSystemTrayIcon::Warning : QSystemTrayIcon::Information);
    emit notified(text);
}

} // namespace fenhao
