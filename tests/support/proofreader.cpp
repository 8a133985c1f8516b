#include "tests/support/proofreader.h"

#include "ui/widgets/elidedlabel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTableView>

namespace fenhao::test {

namespace {

QList<QWidget *> shownIn(const QWidget &window)
{
    QList<QWidget *> widgets = window.findChildren<QWidget *>();
    widgets.removeIf([&window](const QWidget *own) { return !own->isVisible() || own->window() != &window; });
    return widgets;
}

/// Whether the widget sticks out of a parent that cannot be scrolled to it.
bool sticksOut(const QWidget *widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        const QWidget *parent = widget->parentWidget();
        if (const auto *area = qobject_cast<QAbstractScrollArea *>(parent->parentWidget());
            area != nullptr && area->viewport() == parent)
            return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff && widget->width() > parent->width();
        if (!parent->rect().contains(widget->geometry()))
            return true;
    }
    return false;
}

/// Returns the text that does not fit the widget, or nothing.
QString clippedIn(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget); label != nullptr && !label->text().isEmpty()) {
        const bool fits = label->wordWrap()
                              ? label->heightForWidth(label->width()) <= label->height()
                              : qobject_cast<const ElidedLabel *>(label) != nullptr ||
                                    label->fontMetrics().size(0, label->text().remove('&')).width() <= label->width();
        return fits && !sticksOut(label) ? QString() : label->text();
    }
    if (qobject_cast<const QPushButton *>(widget) != nullptr || qobject_cast<const QCheckBox *>(widget) != nullptr) {
        const QString text = widget->property("text").toString();
        return text.isEmpty() || (widget->sizeHint().width() <= widget->width() && !sticksOut(widget)) ? QString()
                                                                                                       : text;
    }
    if (const auto *choice = qobject_cast<const QComboBox *>(widget); choice != nullptr && !choice->isEditable()) {
        constexpr int kArrowAndMargins = 36;
        const bool fits =
            choice->fontMetrics().horizontalAdvance(choice->currentText()) + kArrowAndMargins <= choice->width();
        return fits && !sticksOut(choice) ? QString() : choice->currentText();
    }
    const auto *header = qobject_cast<const QHeaderView *>(widget);
    for (int section = 0; header != nullptr && section < header->count(); ++section) {
        constexpr int kMargins = 12;
        QString title = header->model()->headerData(section, Qt::Horizontal).toString();
        if (!header->isSectionHidden(section) &&
            header->fontMetrics().horizontalAdvance(title) + kMargins > header->sectionSize(section))
            return title;
    }
    return {};
}

QStringList textsOf(const QWidget *widget)
{
    QStringList texts{widget->toolTip(), widget->property("placeholderText").toString()};
    if (qobject_cast<const QLineEdit *>(widget) == nullptr)
        texts << widget->property("text").toString() << widget->property("plainText").toString();
    if (const auto *choice = qobject_cast<const QComboBox *>(widget); choice != nullptr && !choice->isEditable()) {
        for (int item = 0; item < choice->count(); ++item)
            texts << choice->itemText(item);
    }
    if (const auto *button = qobject_cast<const QPushButton *>(widget);
        button != nullptr && button->menu() != nullptr) {
        for (const QAction *action : button->menu()->actions())
            texts << action->text();
    }
    if (const auto *table = qobject_cast<const QTableView *>(widget)) {
        const QAbstractItemModel *model = table->model();
        for (int column = 0; column < model->columnCount(); ++column) {
            texts << model->headerData(column, Qt::Horizontal).toString();
            for (int row = 0; row < std::min(30, model->rowCount()); ++row)
                texts << model->index(row, column).data().toString();
        }
    }
    return texts;
}

} // namespace

QStringList clippedTexts(const QWidget &window)
{
    QStringList clipped;
    if (window.width() > 1366 || window.height() > 740)
        clipped << QString("the window, at %1×%2").arg(window.width()).arg(window.height());
    for (const QWidget *widget : shownIn(window))
        clipped << clippedIn(widget);
    clipped.removeAll(QString());
    return clipped;
}

QStringList englishTexts(const QWidget &window, const QStringList &allowed)
{
    // Markup, JSON, paths, hashes and an audit entry as it is recorded are the same in any language.
    static const QRegularExpression technical(
        R"(原始记载[\s\S]*|<[^>]*>|\{.*\}|(?:(?![\x{4E00}-\x{9FFF}])\S)*[/\\\d.+](?:(?![\x{4E00}-\x{9FFF}])\S)*)");
    static const QRegularExpression word("(?<![A-Za-z])[A-Za-z][a-z_]{2,}");
    QStringList texts{window.windowTitle()};
    for (const QWidget *widget : shownIn(window))
        texts += textsOf(widget);
    QStringList english;
    for (const QString &text : texts) {
        for (const QRegularExpressionMatch &match : word.globalMatch(QString(text).replace(technical, " "))) {
            if (!allowed.contains(match.captured().toLower()))
                english << match.captured() + " in “" +
                               text.mid(std::max<qsizetype>(0, text.indexOf(match.captured()) - 20), 60) + "”";
        }
    }
    return english;
}

} // namespace fenhao::test
