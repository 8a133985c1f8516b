#include "ui/lists/listview.h"

#include "ui/widgets/parts.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QKeySequence>
#include <QMenu>
#include <QPainter>
#include <QPalette>
#include <QScrollBar>
#include <QStringView>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace fenhao {
namespace {

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(const LazyListModel &model, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {}

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const bool cutShort = index.isValid() && sizeHint(option, index).width() > option.rect.width();
        QToolTip::showText(event->globalPos(), cutShort ? parts::toolTipFor(index.data().toString()) : QString(), view);
        return true;
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // Items that a style sheet draws ignore the model's background, so it is painted here.
        if (const QVariant background = index.data(Qt::BackgroundRole); background.isValid())
            painter->fillRect(option.rect, background.value<QColor>());
        QStyledItemDelegate::paint(painter, option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Ids differ at their ends, so they are elided in the middle.
        const bool id = m_model.columns()[static_cast<std::size_t>(index.column())].kind == Column::Kind::Id;
        option->textElideMode = id ? Qt::ElideMiddle : Qt::ElideRight;
        option->text.replace(QChar::LineSeparator, u' ');
        option->palette.setBrush(QPalette::HighlightedText, option->palette.brush(QPalette::Text));
        option->state &= ~QStyle::State_HasFocus;
    }

private:
    const LazyListModel &m_model;
};

/// In a spreadsheet, money has to arrive as a number, and text has to stay one cell and never become a formula.
QString pasted(const Cell &cell)
{
    if (const auto *money = cell.exact ? std::get_if<Money>(&*cell.exact) : nullptr)
        return toQString(money->toString());
    const QString text = cell.text.simplified();
    return !text.isEmpty() && QStringView(u"=+-@\"").contains(text.front()) ? u'\'' + text : text;
}

} // namespace

ListView::ListView(LazyListModel *model, QWidget *parent)
    : QTableView(parent)
    , m_model(model)
{
    setModel(model);
    setItemDelegate(new CellDelegate(*model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(theme::scaled(27));

    QHeaderView *header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    resetColumns();
    connect(header, &QHeaderView::sectionClicked, model, qOverload<int>(&LazyListModel::sortBy));
    connect(header, &QWidget::customContextMenuRequested, this, &ListView::showHeaderMenu);

    connect(model, &QAbstractItemModel::modelReset, this, [this] { choose({}); });
    connect(model, &LazyListModel::aboutToLoad, this, [this] {
        m_restoring = true;
        m_topBeforeLoad = topRow();
        m_currentBeforeLoad = currentIndex().row();
    });
    connect(model, &LazyListModel::loaded, this, &ListView::restorePlace);
}

void ListView::refresh()
{
    m_refreshDue = m_model->isLoading();
    m_model->load(topRow());
}

void ListView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    if (m_model->rowCount() == 0)
        viewport()->update();
}

void ListView::resetColumns()
{
    int section = 0;
    for (const Column &column : m_model->columns()) {
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(section), section);
        showColumn(section);
        setColumnWidth(section, theme::scaled(column.width));
        setColumnHidden(section++, column.isOptional);
    }
    fillWidth();
}

int ListView::topRow() const
{
    return verticalScrollBar()->value();
}

void ListView::loadIfUncovered()
{
    if (!m_restoring && !m_model->covers(topRow(), topRow() + verticalScrollBar()->pageStep()))
        m_model->load(topRow());
}

void ListView::restorePlace(int shift)
{
    updateGeometries();
    verticalScrollBar()->setValue(m_topBeforeLoad + shift);

    const int rows = m_model->rowCount();
    const int place = std::min(m_currentBeforeLoad < 0 ? 0 : std::max(0, m_currentBeforeLoad + shift), rows - 1);
    std::optional<int> row = m_awaitingRow ? std::nullopt : m_model->rowOf(m_chosen);
    const bool wantsNew = m_awaitingRow || (!row && m_advancing) || (m_choosesFirst && m_chosen == Subject());
    if (const ListRow *taken = m_model->rowAt(place); wantsNew && taken != nullptr) {
        row = place;
        choose(taken->subject);
    }

    // With no row to select, the current one stays near, so that the arrow keys go on from there.
    setAutoScroll(false);
    const auto command =
        row ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows : QItemSelectionModel::Clear;
    selectionModel()->setCurrentIndex(m_model->index(row.value_or(place), std::max(0, currentIndex().column())),
                                      command);
    setAutoScroll(true);
    m_restoring = false;
    viewport()->update();

    if (m_refreshDue)
        refresh();
    else
        loadIfUncovered();
}

void ListView::choose(const Subject &subject)
{
    m_awaitingRow = false;
    m_advancing = false;
    m_chosen = subject;
    emit chosenChanged(m_chosen);
}

void ListView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_restoring || selected.isEmpty())
        return;
    if (const ListRow *row = m_model->rowAt(selected.first().top()))
        choose(row->subject);
    else
        m_awaitingRow = true;
}

void ListView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    if (dy != 0)
        loadIfUncovered();
}

void ListView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    const bool failed = m_model->state() == LazyListModel::State::Failed;
    QString text = m_model->state() == LazyListModel::State::Loading ? tr("Loading…") : m_emptyText;
    if (failed)
        text = tr("The list could not be loaded: %1").arg(m_model->error());
    QPainter painter(viewport());
    painter.setPen(theme::colour(failed ? Tone::Bad : Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void ListView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fillWidth();
}

void ListView::keyPressEvent(QKeyEvent *event)
{
    const int row = currentIndex().row();
    if (event->matches(QKeySequence::Copy)) {
        copyRows();
    } else if (m_tickable && event->key() == Qt::Key_Space) {
        m_model->setTicked(row, !m_model->isTicked(row));
        selectRow(row + 1);
    } else {
        QTableView::keyPressEvent(event);
        if (event->modifiers() == Qt::ShiftModifier && currentIndex().row() != row)
            tickRange(row, currentIndex().row());
    }
}

void ListView::mousePressEvent(QMouseEvent *event)
{
    const int row = rowAt(event->pos().y());
    if (m_tickable && event->modifiers() == Qt::ControlModifier) {
        m_model->setTicked(row, !m_model->isTicked(row));
        return;
    }
    if (event->modifiers() == Qt::ShiftModifier && row >= 0)
        tickRange(currentIndex().row(), row);
    QTableView::mousePressEvent(event);
}

void ListView::tickRange(int one, int other)
{
    for (int row = std::min(one, other); m_tickable && row <= std::max(one, other); ++row)
        m_model->setTicked(row, true);
}

void ListView::fillWidth()
{
    const auto &columns = m_model->columns();
    const auto elastic =
        std::find_if(columns.begin(), columns.end(), [](const Column &column) { return column.width == 0; });
    if (elastic == columns.end())
        return;
    const auto section = static_cast<int>(elastic - columns.begin());
    const int others = horizontalHeader()->length() - columnWidth(section);
    setColumnWidth(section, std::max(theme::scaled(110), viewport()->width() - others));
}

void ListView::showHeaderMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerColumns(menu);
    menu->popup(horizontalHeader()->mapToGlobal(position));
}

void ListView::offerColumns(QMenu *menu)
{
    menu->clear();
    const QHeaderView *header = horizontalHeader();
    for (int section = 0; section < header->count(); ++section) {
        QAction *action = menu->addAction(m_model->columns()[static_cast<std::size_t>(section)].title);
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(section));
        action->setEnabled(isColumnHidden(section) || header->count() - header->hiddenSectionCount() > 1);
        connect(action, &QAction::toggled, this, [this, section](bool shown) {
            setColumnHidden(section, !shown);
            fillWidth();
        });
    }
    menu->addSeparator();
    menu->addAction(tr("Reset columns"), this, &ListView::resetColumns);
}

void ListView::copyRows()
{
    const auto lineOf = [this](const auto &textAt) {
        QStringList texts;
        for (int place = 0; place < horizontalHeader()->count(); ++place) {
            if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column))
                texts << textAt(static_cast<std::size_t>(column));
        }
        return texts.join(u'\t');
    };
    std::vector<ListRow> rows = m_model->ticked();
    QStringList lines;
    if (!rows.empty())
        lines << lineOf([this](std::size_t column) { return m_model->columns()[column].title; });
    else if (const ListRow *row = m_model->rowAt(m_model->rowOf(m_chosen).value_or(-1)))
        rows = {*row};
    for (const ListRow &row : rows)
        lines << lineOf([&row](std::size_t column) { return pasted(row.cells[column]); });
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void ListView::copyCell()
{
    if (const ListRow *row = m_model->rowAt(currentIndex().row()))
        QGuiApplication::clipboard()->setText(pasted(row->cells.at(static_cast<std::size_t>(currentIndex().column()))));
}

} // namespace fenhao
