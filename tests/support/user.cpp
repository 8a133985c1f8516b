#include "tests/support/user.h"

#include "ui/overview/bridgeline.h"
#include "ui/widgets/tile.h"

#include <QComboBox>
#include <QLabel>
#include <QTableView>
#include <QTextEdit>

namespace fenhao::test {

User::User()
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
    if (!QTest::qWaitFor(ready, 30'000))
        throw std::runtime_error("there is no enabled " + name.toStdString());
    return widget;
}

void User::click(const QString &name)
{
    QTest::mouseClick(await(name), Qt::LeftButton);
}

void User::type(const QString &name, const QString &text, int nth)
{
    QWidget *widget = await(name, nth);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
}

void User::choose(const QString &comboName, const QString &text)
{
    auto *combo = qobject_cast<QComboBox *>(await(comboName));
    QTest::keyClick(combo, Qt::Key_Home);
    for (int i = 0; i < combo->count() && combo->currentText() != text; ++i)
        QTest::keyClick(combo, Qt::Key_Down);
    if (combo->currentText() != text)
        throw std::runtime_error("there is no choice " + text.toStdString());
}

void User::trigger(const QString &actionName)
{
    auto *action = m_window.findChild<QAction *>(actionName);
    if (action == nullptr || !action->isEnabled())
        throw std::runtime_error("there is no enabled action " + actionName.toStdString());
    action->trigger();
}

QString User::text(const QString &name) const
{
    if (const auto *label = find<QLabel>(name))
        return label->text();
    if (const auto *edit = find<QTextEdit>(name))
        return edit->toPlainText();
    if (const auto *tile = find<Tile>(name))
        return tile->figure();
    const auto *line = find<BridgeLine>(name);
    return line != nullptr ? line->figure() : QString();
}

QString User::list() const
{
    const auto *view = find<QTableView>("list");
    QString text;
    for (int row = 0; view != nullptr && row < std::min(50, view->model()->rowCount()); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
            text += view->model()->index(row, column).data().toString() + '|';
        text += '\n';
    }
    return text;
}

} // namespace fenhao::test
