#include "tests/support/user.h"

#include "core/demo/shopdemo.h"
#include "core/store/workspace.h"
#include "tests/support/lines.h"
#include "tests/support/wired.h"
#include "ui/overview/bridgeline.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/tile.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QTableView>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextEdit>
#include <QUrl>

namespace fenhao::test {

namespace {

/// Returns how many milliseconds to wait for the window. A developer who expects failures can make it short.
int patience()
{
    return 1000 * amountFrom("FENHAO_PATIENCE_S", 60);
}

} // namespace

void keepPreferencesIn(const QString &folder)
{
    QCoreApplication::setOrganizationName("fenhao-test");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    preferences::setExportFolder(folder);
    preferences::setWorkspaceFolder(folder);
}

QStringList missedSight(const std::function<QString()> &look, const QString &part)
{
    QStringList seen;
    const auto shows = [&] {
        const QString text = look();
        if (seen.isEmpty() || seen.last() != text)
            seen << text;
        return text.contains(part);
    };
    return QTest::qWaitFor(shows, patience()) ? QStringList() : seen;
}

User::User()
    : m_workspaces(qgetenv("FENHAO_SEAM") == "wire" ? std::make_unique<WiredWorkspaces>()
                                                    : std::make_unique<LocalWorkspaces>())
    , m_window(*m_workspaces, m_servers, [] { return std::make_unique<ShopDemo>(); })
{
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowExposed(&m_window))
        throw std::runtime_error("the window never showed");
}

QWidget *User::await(const QString &name, int nth) const
{
    QWidget *widget = nullptr;
    const auto ready = [&] {
        widget = find(name, nth);
        return widget != nullptr && widget->isEnabled();
    };
    if (!QTest::qWaitFor(ready, patience()))
        throw std::runtime_error("there is no enabled " + name.toStdString());
    return widget;
}

User::~User()
{
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0)
        photograph(QStringLiteral("failed-") + QTest::currentTestFunction());
}

void User::open(const QString &path)
{
    FeedConsent::allow(path, Workspace(path).configs().latest());
    m_window.openWorkspace(path);
}

void User::click(const QString &name)
{
    ++m_clicks;
    QTest::mouseClick(await(name), Qt::LeftButton);
}

void User::type(const QString &name, const QString &text, int nth)
{
    QWidget *widget = await(name, nth);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) {
        if (letter.unicode() < 128)
            QTest::keyClick(widget, letter.toLatin1());
        else // Qt Test knows no key for it.
            QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, letter, Qt::NoModifier);
    }
}

void User::choose(const QString &comboName, const QString &text, int nth)
{
    ++m_clicks;
    auto *combo = qobject_cast<QComboBox *>(await(comboName, nth));
    QTest::keyClick(combo, Qt::Key_Home);
    for (int i = 0; i < combo->count() && combo->currentText() != text; ++i)
        QTest::keyClick(combo, Qt::Key_Down);
    if (combo->currentText() != text)
        throw std::runtime_error("there is no choice " + text.toStdString());
    // A button that the choice has shown must be in its place before it is clicked.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void User::pick(const QString &buttonName, const QString &text)
{
    QMenu *menu = qobject_cast<QPushButton *>(await(buttonName))->menu();
    menu->popup(m_window.geometry().center());
    for (QAction *action : menu->actions()) {
        if (action->text() == text && action->isEnabled()) {
            // A menu ignores a click on the spot where the pointer was when it opened.
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return;
        }
    }
    throw std::runtime_error("there is no item " + text.toStdString());
}

void User::trigger(const QString &actionName)
{
    auto *action = m_window.findChild<QAction *>(actionName);
    if (action == nullptr || !action->isEnabled())
        throw std::runtime_error("there is no enabled action " + actionName.toStdString());
    action->trigger();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing else hands the focus back when a dialog closes.
    QWidget *top = nullptr;
    const auto hasFocus = [&] {
        top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
        top->activateWindow();
        return top->isActiveWindow() && top->windowHandle()->isExposed();
    };
    if (!QTest::qWaitFor(hasFocus))
        throw std::runtime_error("the window never had the focus");
    // The press may destroy the dialog, which keyClick() would go on sending events to.
    const QPointer<QWindow> window = top->windowHandle();
    QTest::keyPress(window.data(), key, modifiers);
    QTest::keyRelease(window.isNull() ? m_window.windowHandle() : window.data(), key);
}

void User::followLink(const QString &text)
{
    auto *body = qobject_cast<QTextEdit *>(await("detailBody"));
    QTextCursor cursor = body->document()->find(text, 0, QTextDocument::FindCaseSensitively);
    while (!cursor.isNull() && !cursor.charFormat().isAnchor())
        cursor = body->document()->find(text, cursor, QTextDocument::FindCaseSensitively);
    if (cursor.isNull())
        throw std::runtime_error("there is no link " + text.toStdString());
    cursor.setPosition((cursor.selectionStart() + cursor.selectionEnd()) / 2);
    body->setTextCursor(cursor);
    QTest::mouseClick(body->viewport(), Qt::LeftButton, {}, body->cursorRect(cursor).center());
}

void User::drop(const QStringList &paths)
{
    ++m_clicks;
    QMimeData files;
    for (const QString &path : paths)
        files.setUrls(files.urls() << QUrl::fromLocalFile(path));
    QDragEnterEvent enter(m_window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QDropEvent release(m_window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &release);
}

void User::photograph(const QString &name)
{
    const QString folder = qEnvironmentVariable("FENHAO_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    // New widgets are shown and laid out only by the event loop.
    QTest::qWait(100);
    QWidget *top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    top->grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), QString(name).remove('/')));
}

QString User::text(const QString &name) const
{

    if (const auto *label = find<QLabel>(name))
        return label->text();
    if (const auto *line = find<QLineEdit>(name))
        return line->text();
    if (const auto *edit = find<QTextEdit>(name))
        return edit->toPlainText();
    if (const auto *tile = find<Tile>(name))
        return tile->figure();
    if (const auto *button = find<QPushButton>(name))
        return button->text();
    const auto *line = find<BridgeLine>(name);
    return line != nullptr ? line->figure() : QString();
}

QString User::list(const QString &name) const
{
    const auto *view = find<QTableView>(name);
    QString text;
    for (int row = 0; view != nullptr && row < std::min(50, view->model()->rowCount()); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
            text += view->model()->index(row, column).data().toString() + '|';
        text += '\n';
    }
    return text;
}

} // namespace fenhao::test
