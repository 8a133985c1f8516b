#include "ui/lists/lazylistmodel.h"

namespace fenhao {
namespace {

constexpr int kRowsBefore = 80;
constexpr int kRowsAfter = 180;
constexpr int kSpareRows = 20;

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
    m_loader(request, [this, row, generation = m_generation](const Result<Page<ListRow>> &page) {
        if (generation == m_generation)
            receive(page, row);
    });
}

void LazyListModel::queryForExport(const std::function<void(const Result<ListQuery> &)> &ready) const
{
    if (const std::optional<ListQuery> query = m_query ? m_query() : std::nullopt) {
        ready(*query);
        return;
    }
    m_loader({.sort = m_sort, .after = kMostRows}, [ready](const Result<Page<ListRow>> &page) {
        ready(page.map([](const Page<ListRow> &all) {
            HeldRows held;
            for (const ListRow &row : all.rows)
                std::ranges::transform(row.cells, std::back_inserter(held.rows.emplace_back()), &Cell::exported);
            return ListQuery(std::move(held));
        }));
    });
}

void LazyListModel::restart()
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
    const std::optional<SortKey> key = m_columns.at(static_cast<std::size_t>(column)).sortKey;
    if (!key)
        return;
    m_sort = {*key, *key == m_sort.key ? !m_sort.descending : *key == SortKey::AtRisk};
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    restart();
}

void LazyListModel::receive(const Result<Page<ListRow>> &page, int anchorRow)
{
    emit aboutToLoad();
    m_loading = false;
    m_state = page ? State::Ready : State::Failed;
    m_error = page ? QString() : page.error().text;
    resize(page ? static_cast<int>(std::min<std::int64_t>(page->total, kMostRows)) : 0);
    m_page = page.value_or(Page<ListRow>());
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
    case Qt::DisplayRole: return cell.text;
    case Qt::ForegroundRole: return theme::colour(cell.tone);
    case Qt::BackgroundRole: return row != nullptr && row->ticked ? theme::colour(Tone::WarningSoft) : QVariant();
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
    if (column.sortKey != m_sort.key)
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
