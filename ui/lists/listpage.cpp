#include "ui/lists/listpage.h"

#include "core/wording/figures.h"
#include "ui/detail/detailpane.h"
#include "ui/lists/listexportdialog.h"
#include "ui/lists/listsums.h"
#include "ui/lists/savedviews.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>

namespace fenhao {

ListPage::ListPage(SessionModel &session, const Design &design)
    : WorkPage(session)
    , m_model(new LazyListModel(
          design.columns, design.sort,
          [this](const PageRequest &request, ListPageReady ready) { load(request, std::move(ready)); }, this))
    , m_list(parts::named(new ListView(m_model), "list", design.title))
    , m_detail(new DetailPane(session))
    , m_splitter(new QSplitter)
    , m_column(parts::column(this, {16, 12, 16, 14}, 10))
    , m_titleRow(parts::row(nullptr, {}, 12))
    , m_filterRow(parts::row())
    , m_purpose(parts::paragraph(design.purpose))
    , m_count(parts::named(parts::label({}, Tone::Muted), "count"))
{
    setObjectName(toQString(nameOf(design.place)));
    m_model->setQuery([this] { return query(); });
    m_titleRow->addWidget(parts::heading(design.title, 140));
    m_titleRow->addWidget(m_purpose, 1);
    m_column->addLayout(m_titleRow);
    m_column->addWidget(m_splitter, 1);

    QFrame *card = parts::card();
    QBoxLayout *inCard = parts::column(card, {1, 1, 1, 4}, 0);
    m_filterRow->setContentsMargins(9, 9, 12, 4);
    m_filterRow->addStretch();
    inCard->addLayout(m_filterRow);
    inCard->addWidget(m_list, 1);
    inCard->addWidget(parts::rule());
    inCard->addLayout(makeFoot(design.place, *card));
    if (!design.filterHint.isEmpty())
        addTextFilter(design.filterHint);

    m_splitter->addWidget(card);
    m_splitter->addWidget(m_detail);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({theme::scaled(700), theme::scaled(430)});
    m_splitter->restoreState(preferences::layout(layoutName("splitter")));
    m_splitter->setHandleWidth(10);
    m_list->horizontalHeader()->restoreState(preferences::layout(layoutName("columns")));

    addCopying();
    m_list->setTickable();
    m_list->addActions(m_detail->actions());
    connect(m_detail, &DetailPane::actionAdded, m_list, [this](QAction *action) { m_list->addAction(action); });
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_list);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, [this] {
        if (m_model->ticked().empty())
            clearFilter();
        m_model->untickAll();
    });
    connect(m_list, &ListView::chosenChanged, m_detail, &DetailPane::setSubject);

    connect(m_model, &LazyListModel::loaded, this, &ListPage::showCount);
    connect(&session, &SessionModel::scopeChanged, this, [this] { m_stale = true; });
}

void ListPage::addTextFilter(const QString &hint)
{
    m_filter = parts::named(new QLineEdit, "filter", hint);
    m_filter->setPlaceholderText(hint);
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(theme::scaled(220));
    m_filter->installEventFilter(this);
    m_filterRow->insertWidget(0, m_filter);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(m_filter, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_filter, &QLineEdit::returnPressed, this, &ListPage::restart);
    connect(&m_typingPause, &QTimer::timeout, this, &ListPage::restart);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
}

QLayout *ListPage::makeFoot(Place place, QWidget &filters)
{
    QPushButton *columns = parts::named(parts::linkButton(tr("Columns")), "columns");
    columns->setMenu(new QMenu(columns));
    connect(columns->menu(), &QMenu::aboutToShow, this, [this, columns] { m_list->offerColumns(columns->menu()); });
    auto *views = new SavedViews(objectName(), filters, *m_list);
    connect(views, &SavedViews::applied, this, &ListPage::restart);
    QPushButton *exportList = parts::named(parts::linkButton(tr("Export…")), "exportList");
    connect(exportList, &QPushButton::clicked, this,
            [this, place] { ListExportDialog::open(session(), place, *m_list, this->filters(), this); });

    QBoxLayout *foot = parts::row(nullptr, {10, 5, 6, 1}, 2);
    foot->addWidget(m_count);
    foot->addSpacing(14);
    foot->addWidget(new ListSums(session().workbench(), *m_model), 1);
    for (QPushButton *button : std::initializer_list<QPushButton *>{columns, views, exportList})
        foot->addWidget(button);
    return foot;
}

void ListPage::addCopying()
{
    QAction *cell = m_list->addAction(tr("Copy cell"), Qt::CTRL | Qt::ALT | Qt::Key_C, m_list, &ListView::copyCell);
    QAction *rows = m_list->addAction(tr("Copy rows"), QKeySequence::Copy, m_list, &ListView::copyRows);
    cell->setObjectName(QStringLiteral("copyCell"));
    for (QAction *action : {cell, rows})
        action->setShortcutContext(Qt::WidgetShortcut);
}

void ListPage::refresh()
{
    if (m_stale) {
        restart();
    } else {
        m_list->refresh();
        m_detail->refresh();
    }
}

void ListPage::focusOn(Focus focus)
{
    if (m_filter != nullptr)
        m_filter->clear();
    for (QComboBox *choice : m_splitter->widget(0)->findChildren<QComboBox *>())
        choice->setCurrentIndex(choice == m_focus ? std::max(0, choice->findData(static_cast<int>(focus))) : 0);
    restart();
}

QStringList ListPage::filters() const
{
    QStringList parts;
    const auto add = [&parts](const QWidget *field, const QString &text) {
        if (field->isVisible() && !text.trimmed().isEmpty())
            parts << tr("%1: %2").arg(field->accessibleName(), text);
    };
    for (const QComboBox *choice : m_splitter->widget(0)->findChildren<QComboBox *>())
        add(choice, choice->currentText());
    for (const QLineEdit *edit : m_splitter->widget(0)->findChildren<QLineEdit *>())
        add(edit, edit->text());
    return parts;
}

void ListPage::offer(const std::vector<std::pair<Focus, QString>> &choices)
{
    m_focus = addChoice("focus", tr("Rows to show"));
    for (const auto &[focus, text] : choices)
        m_focus->addItem(text, static_cast<int>(focus));
}

Focus ListPage::focus() const
{
    return m_focus != nullptr ? static_cast<Focus>(m_focus->currentData().toInt()) : Focus::Usual;
}

QComboBox *ListPage::addChoice(const char *objectName, const QString &accessibleName)
{
    QComboBox *choice = parts::named(new QComboBox, objectName, accessibleName);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filterRow->insertWidget(m_filterRow->count() - 1, choice);
    connect(choice, &QComboBox::activated, this, &ListPage::restart);
    return choice;
}

void ListPage::addAboveList(QLayout *layout)
{
    m_column->insertLayout(m_column->count() - 1, layout);
}

void ListPage::addBelowFilter(QWidget *widget)
{
    static_cast<QBoxLayout *>(m_list->parentWidget()->layout())->insertWidget(1, widget);
}

void ListPage::clearFilter()
{
    if (m_filter != nullptr)
        m_filter->clear();
}

void ListPage::addBesideTitle(QWidget *widget)
{
    m_titleRow->addWidget(widget);
}

QAction *ListPage::addCommand(const char *name, const QString &text, bool primary)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    action->setVisible(false);
    m_detail->addButton(action, primary);
    return action;
}

void ListPage::setPurpose(const QString &text)
{
    m_purpose->setText(text);
}

QString ListPage::purpose() const
{
    return m_purpose->text();
}

std::string ListPage::filterText() const
{
    return m_filter != nullptr ? m_filter->text().remove(u'`').trimmed().toStdString() : std::string();
}

void ListPage::restart()
{
    m_stale = false;
    m_typingPause.stop();
    m_model->restart();
}

QString ListPage::unlessNoData(const QString &text) const
{
    if (session().status().summary.counts.records == 0)
        return tr("No records have been read yet.");
    return session().status().summary.bridges.empty() ? tr("There are no events for this channel and period.") : text;
}

void ListPage::showCount()
{
    m_count->setText(
        m_model->total() > m_model->rowCount()
            ? tr("First %1 of %2").arg(Figures::count(m_model->rowCount()), Figures::count(m_model->total()))
            : tr("Rows: %1").arg(Figures::count(m_model->total())));
    m_list->setEmptyText(filterText().empty() ? emptyText()
                                              : tr("Nothing in this list matches the filter. Press Esc to clear it."));
}

bool ListPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Down) {
        m_list->setFocus();
        return true;
    }
    return WorkPage::eventFilter(watched, event);
}

void ListPage::hideEvent(QHideEvent *event)
{
    preferences::setLayout(layoutName("splitter"), m_splitter->saveState());
    preferences::setLayout(layoutName("columns"), m_list->horizontalHeader()->saveState());
    WorkPage::hideEvent(event);
}

QString ListPage::layoutName(const char *part) const
{
    // With the number of columns in the name, what was saved for another set of them is never applied.
    return QStringLiteral("%1-%2-%3").arg(objectName(), QLatin1String(part), QString::number(m_model->columnCount()));
}

} // namespace fenhao
