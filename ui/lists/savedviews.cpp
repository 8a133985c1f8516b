#include "ui/lists/savedviews.h"

#include "ui/lists/listview.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QVariantList>

namespace fenhao {

namespace {

constexpr QLatin1String kColumns("#columns");
constexpr QLatin1String kOrder("#order");

} // namespace

SavedViews::SavedViews(QString listName, QWidget &filters, ListView &list, QWidget *parent)
    : QPushButton(tr("My views"), parent)
    , m_listName(std::move(listName))
    , m_filters(filters)
    , m_list(list)
{
    setObjectName(QStringLiteral("savedViews"));
    setFlat(true);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &SavedViews::fillMenu);
}

void SavedViews::fillMenu()
{
    menu()->clear();
    qDeleteAll(menu()->findChildren<QMenu *>());
    const QVariantMap views = preferences::savedViews(m_listName);
    auto *forget = new QMenu(tr("Forget"), menu());
    for (auto view = views.begin(); view != views.end(); ++view) {
        const QString &name = view.key();
        menu()->addAction(parts::withoutMnemonics(name), this, [this, own = view->toMap()] { apply(own); });
        forget->addAction(parts::withoutMnemonics(name), this, [this, own = name] {
            QVariantMap rest = preferences::savedViews(m_listName);
            rest.remove(own);
            preferences::setSavedViews(m_listName, rest);
        });
    }
    menu()->addSeparator();
    menu()->addAction(tr("Save this view…"), this, &SavedViews::askToSave);
    menu()->addMenu(forget)->setEnabled(!views.isEmpty());
}

void SavedViews::askToSave()
{
    auto *dialog = new DecisionDialog(
        {tr("Save this view"), m_list.accessibleName(),
         tr("Its filters, columns and order are kept for you on this computer. The channel and the period are not."),
         tr("Save")},
        this);
    QLineEdit *name = parts::named(new QLineEdit, "viewName");
    name->setMaxLength(60);
    dialog->addRow(tr("&Name"), name);
    dialog->ask(
        [this, name] {
            if (name->text().trimmed().isEmpty())
                return Job<void>::finished(tl::unexpected(tr("The view needs a name.")));
            QVariantMap views = preferences::savedViews(m_listName);
            views[name->text().trimmed()] = currentView();
            preferences::setSavedViews(m_listName, views);
            return Job<void>::finished({});
        },
        [](const Result<void> &) {});
}

QVariantMap SavedViews::currentView() const
{
    QVariantMap view{{kColumns, m_list.horizontalHeader()->saveState()}};
    if (const auto order = m_list.list().chosenOrder())
        view[kOrder] = QVariantList{order->first, order->second};
    for (const QComboBox *choice : m_filters.findChildren<QComboBox *>())
        view[choice->objectName()] = choice->currentIndex();
    for (const QLineEdit *edit : m_filters.findChildren<QLineEdit *>())
        view[edit->objectName()] = edit->text();
    return view;
}

void SavedViews::apply(const QVariantMap &view)
{
    m_list.horizontalHeader()->restoreState(view[kColumns].toByteArray());
    for (QComboBox *choice : m_filters.findChildren<QComboBox *>())
        choice->setCurrentIndex(std::min(view[choice->objectName()].toInt(), choice->count() - 1));
    for (QLineEdit *edit : m_filters.findChildren<QLineEdit *>())
        edit->setText(view[edit->objectName()].toString());
    if (const QVariantList order = view[kOrder].toList();
        order.size() == 2 && order[0].toInt() < m_list.list().columnCount())
        m_list.list().sortBy(order[0].toInt(), order[1].toBool());
    emit applied();
}

} // namespace fenhao
