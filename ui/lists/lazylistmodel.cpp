#include "ui/lists/lazylistmodel.h"

namespace fenhao {
namespace {

constexpr int kRowsBefore = 80;
constexpr int kRowsAfter = 180;
constexpr int kSpareRows = 20;

/// Figures sort by their value and before any text, and times by their full form.
std::tuple<bool, Minor, std::string> orderOf(const Cell &cell)
{
    const Value value = cell.exported();
    if (const auto *money = std::get_if<Money>(&value))
        return {false, money->scaled(), {}};
    if (const auto *count = std::get_if<std::int64_t>(&value))
        return {false, *count, {}};
    const auto *text = std::get_if<std::string>(&value);
    return {true, 0, text != nullptr ? *text : std::string()};
}

} // namespace

LazyListModel::LazyListModel(std::vector<Column> columns, Sort sort, Loader loader, QObject *parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
    , m_sort(sort)
    , m_loader(std::move(loader))
{}

const ListRow *LazyListModel::rowAt(int row) const
{
    const std::int64_t offset = row - m_page.firstRank;
    return offset >= 0 && offset < std::ssize(m_page.rows) ? &m_page.rows[static_cast<std::size_t>(offset)] : nullptr;
}

std::optional<int> LazyListModel::rowOf(const Subject &subject) const
{
    const auto &rows = m_page.rows;
    const auto found =
        std::find_if(rows.begin(), rows.end(), [&](const ListRow &row) { return row.subject == subject; });
    return found == rows.end() ? std::nullopt
                               : std::optional(static_cast<int>(m_page.firstRank + (found - rows.begin())));
}

bool LazyListModel::covers(int first, int last) const
{
    return m_rows == 0 || (rowAt(std::max(0, first - kSpareRows)) != nullptr &&
                           rowAt(std::min(m_rows - 1, last + kSpareRows)) != nullptr);
}

void LazyListModel::load(int row)
{
    if (std::exchange(m_loading, true))
        return;
    PageRequest request{.sort = m_sort, .offset = row, .before = kRowsBefore, .after = kRowsAfter};
    // A load at the first row has no anchor, so that new rows at the top come into view.
    if (row > 0 && rowAt(row) != nullptr)
        request.anchor = m_page.cursors[static_cast<std::size_t>(row - m_page.firstRank)];
    ask(request, [this, row, generation = m_generation](const Result<Page<ListRow>> &page) {
        if (generation == m_generation)
            receive(page, row);
    });
}

void LazyListModel::queryForExport(const std::function<void(const Result<ListQuery> &)> &ready) const
{
    if (const std::optional<ListQuery> own = query()) {
        ready(*own);
        return;
    }
    ask({.sort = m_sort, .after = kMostRows}, [ready](const Result<Page<ListRow>> &page) {
        ready(page.map([](const Page<ListRow> &all) {
            HeldRows held;
            for (const ListRow &row : all.rows)
                std::ranges::transform(row.cells, std::back_inserter(held.rows.emplace_back()), &Cell::exported);
            return ListQuery(std::move(held));
        }));
    });
}

void LazyListModel::ask(const PageRequest &request, const ListPageReady &ready) const
{
    if (!m_chosenOrder || !m_query || query()) {
        m_loader(request, ready);
        return;
    }
    m_loader({.sort = m_sort, .after = kMostRows}, [request, ready,
                                                    order = *m_chosenOrder](const Result<Page<ListRow>> &page) {
        ready(page.map([&](Page<ListRow> all) {
            std::ranges::stable_sort(
                all.rows, [&order](const auto &a, const auto &b) { return order.second ? b < a : a < b; },
                [&order](const ListRow &row) { return orderOf(row.cells.at(static_cast<std::size_t>(order.first))); });
            return pageOf(std::move(all.rows), request);
        }));
    });
}

bool LazyListModel::isTicked(int row) const
{
    const ListRow *own = rowAt(row);
    return own != nullptr && std::ranges::find(m_ticked, own->subject, &ListRow::subject) != m_ticked.end();
}

void LazyListModel::setTicked(int row, bool ticked)
{
    const ListRow *own = rowAt(row);
    if (own == nullptr || isTicked(row) == ticked)
        return;
    if (ticked)
        m_ticked.push_back(*own);
    else
        m_ticked.erase(std::ranges::find(m_ticked, own->subject, &ListRow::subject));
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    emit ticksChanged();
}

void LazyListModel::untickAll()
{
    if (std::exchange(m_ticked, {}).empty())
        return;
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    emit ticksChanged();
}

void LazyListModel::restart()
{
    untickAll();
    reload();
}

void LazyListModel::reload()
{
    beginResetModel();
    ++m_generation;
    m_loading = false;
    m_state = State::Loading;
    m_page = {};
    m_rows = 0;
    endResetModel();
    load(0);
}

void LazyListModel::sortBy(int column)
{
    const bool isOfFigures = m_columns.at(static_cast<std::size_t>(column)).kind == Column::Kind::Number;
    const bool isTime = m_columns[static_cast<std::size_t>(column)].sortKey == SortKey::Time ||
                        m_columns[static_cast<std::size_t>(column)].sortKey == SortKey::NextTry;
    sortBy(column, !directionOf(column).value_or(isTime || !isOfFigures));
}

void LazyListModel::sortBy(int column, bool descending)
{
    const std::optional<SortKey> key = m_columns.at(static_cast<std::size_t>(column)).sortKey;
    if (!key && (!m_query || query()))
        return;
    m_sort = {key.value_or(m_sort.key), descending};
    m_chosenOrder = {column, descending};
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    reload();
}

/// Returns whether the list is sorted downwards by the column, or nothing if it is sorted by another.
std::optional<bool> LazyListModel::directionOf(int column) const
{
    const auto sorted =
        m_chosenOrder ? m_chosenOrder->first
                      : std::ranges::find(m_columns, std::optional(m_sort.key), &Column::sortKey) - m_columns.begin();
    return column == sorted ? std::optional(m_sort.descending) : std::nullopt;
}

void LazyListModel::receive(const Result<Page<ListRow>> &page, int anchorRow)
{
    emit aboutToLoad();
    m_loading = false;
    m_state = page ? State::Ready : State::Failed;
    m_error = page ? QString() : page.error().text;
    resize(page ? static_cast<int>(std::min<std::int64_t>(page->total, kMostRows)) : 0);
    m_page = page.value_or(Page<ListRow>());
    for (ListRow &ticked : m_ticked) {
        if (const std::optional<int> row = rowOf(ticked.subject))
            ticked = *rowAt(*row);
    }
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    emit loaded(static_cast<int>(m_page.anchorRank - anchorRow));
}

void LazyListModel::resize(int rows)
{
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

int LazyListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int LazyListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant LazyListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    static const Cell placeholder(QStringLiteral("…"), Tone::Faint);
    const ListRow *row = rowAt(index.row());
    const Cell &cell = row != nullptr ? row->cells.at(static_cast<std::size_t>(index.column())) : placeholder;
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == 0 && isTicked(index.row()) ? QStringLiteral("✓ ") + cell.text : cell.text;
    case Qt::ForegroundRole: return theme::colour(cell.tone);
    case Qt::BackgroundRole: return isTicked(index.row()) ? theme::colour(Tone::WarningSoft) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    default: return {};
    }
}

QVariant LazyListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    const Column &column = m_columns[static_cast<std::size_t>(section)];
    if (!directionOf(section).has_value())
        return column.title;
    // The style's own arrow would push a right-aligned title out of line with its figures.
    const QString arrow = m_sort.descending != column.reversed ? QStringLiteral("↓") : QStringLiteral("↑");
    return column.kind == Column::Kind::Number ? arrow + u' ' + column.title : column.title + u' ' + arrow;
}

QVariant LazyListModel::alignmentOf(int column) const
{
    const bool number = m_columns[static_cast<std::size_t>(column)].kind == Column::Kind::Number;
    return (Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace fenhao
