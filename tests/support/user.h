#pragma once

#include "core/client/remoteworkbench.h"
#include "ui/window/mainwindow.h"

#include <QTest>

namespace fenhao::test {

/// Keeps the window away from the real user's preferences and home folder. Call it before making a User.
void keepPreferencesIn(const QString &folder);

/// Works the real main window with the mouse and keyboard, and reads what is on it. Widgets go by object name, and
/// only visible ones count. With FENHAO_SEAM=wire, every call of the window crosses TLS on loopback.
class User
{
public:
    User();
    /// Photographs what a failed test was looking at.
    ~User();
    Q_DISABLE_COPY_MOVE(User)

    MainWindow &window() { return m_window; }

    template <typename Widget = QWidget>
    Widget *find(const QString &name, int nth = 0) const
    {
        for (Widget *widget : m_window.findChildren<Widget *>(name)) {
            if (widget->isVisible() && nth-- == 0)
                return widget;
        }
        return nullptr;
    }

    /// Opens a workspace whose connections this person has allowed before.
    void open(const QString &path);

    /// These wait for the widget to be there and enabled, and throw if it never is.
    void click(const QString &name);
    void type(const QString &name, const QString &text, int nth = 0);
    void choose(const QString &comboName, const QString &text, int nth = 0);
    /// Picks an item from a button's menu.
    void pick(const QString &buttonName, const QString &text);
    void trigger(const QString &actionName);
    /// Wherever the focus is, in the dialog that is open or else in the window.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// In the drill-down.
    void followLink(const QString &text);
    void drop(const QStringList &paths);

    /// Saves a picture of the open dialog, or else of the window, if FENHAO_SCREENSHOTS names a folder.
    void photograph(const QString &name);

    /// Returns how often this person has clicked, chosen or dropped something.
    int clicks() const { return m_clicks; }

    QString text(const QString &name) const;
    /// A line for each row of the list that is showing, with `|` between its cells.
    QString list(const QString &name = "list") const;

private:
    QWidget *await(const QString &name, int nth = 0) const;

    std::unique_ptr<Workspaces> m_workspaces;
    HttpsServers m_servers;
    MainWindow m_window;
    int m_clicks = 0;
};

/// Waits for what `look` gives to contain `part`. Returns nothing if it did, and else all that it gave, in order.
QStringList missedSight(const std::function<QString()> &look, const QString &part);

} // namespace fenhao::test

/// Waits for `text`, evaluated afresh, to contain `part`.
#define SEE(text, part)                                                                                                \
    do {                                                                                                               \
        const QStringList seenInstead = missedSight([&]() -> QString { return text; }, part);                          \
        QVERIFY2(seenInstead.isEmpty(), qPrintable(seenInstead.join(u" → ")));                                         \
    } while (false)
