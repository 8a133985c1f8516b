#include "ui/window/alertnotifier.h"

#include "core/api/facets/cases.h"
#include "core/wording/notices.h"
#include "core/wording/notificationtext.h"
#include "ui/widgets/preferences.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QWidget>

namespace fenhao {

AlertNotifier::AlertNotifier(SessionModel &session, QWidget *view)
    : QObject(view)
    , m_session(session)
    , m_view(view)
    , m_known(session.status().alerts)
    , m_firstEntry(session.status().auditEntries)
{
    connect(&session, &SessionModel::refreshed, this, &AlertNotifier::refresh);
}

void AlertNotifier::refresh()
{
    const WorkspaceStatus &status = m_session.status();
    const std::vector<Alert> before = std::exchange(m_known, status.alerts);
    notify(Notices::clearedSince(before, status), false);
    notify(Notices::raisedSince(before, status), true);
    askForNotifications();
}

/// Someone who opens a workspace for the first time on this computer is not told of its whole past.
void AlertNotifier::askForNotifications()
{
    const WorkspaceStatus &status = m_session.status();
    if (m_isAsking || status.operators.empty() || !status.person || status.isReadOnly() ||
        m_askedAtEntry == status.auditEntries)
        return;
    const QString location = m_session.workbench().location();
    const QString name = status.operatorName();
    m_askedAtEntry = status.auditEntries;
    m_isAsking = true;
    const std::int64_t after = preferences::notifiedThrough(location, name).value_or(m_firstEntry);
    whenReady(m_session.workbench().ask(call::ListNotifications{after}), this,
              [=, this](const Result<Notifications> &news) {
                  m_isAsking = false;
                  if (!news)
                      return;
                  preferences::setNotifiedThrough(location, name, news->lastEntry);
                  QStringList sentences;
                  for (const Notification &own : news->all)
                      sentences << NotificationText::of(own);
                  notify(sentences, false);
              });
}

void AlertNotifier::notify(const QStringList &news, bool raised)
{
    if (news.isEmpty())
        return;
    if (raised)
        QApplication::alert(m_view->window());
    else // A raised alert has a banner, and the rest would show nowhere in the window.
        emit m_session.news(news.join(u' '));
    if (m_tray == nullptr) {
        m_tray = new QSystemTrayIcon(m_view->window()->windowIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, m_view->window(), &QWidget::activateWindow);
        connect(m_tray, &QSystemTrayIcon::activated, m_view->window(), &QWidget::activateWindow);
        m_tray->show();
    }
    // Some desktops take a notification's text for markup.
    const QString text = news.join(u'\n').replace(u'<', u'‹').replace(u'>', u'›');
    m_tray->showMessage(m_session.workbench().title(), text,
                        raised ? QSystemTrayIcon::Warning : QSystemTrayIcon::Information);
    emit notified(text);
}

} // namespace fenhao
