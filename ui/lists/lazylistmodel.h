#pragma once

#include "core/api/values/listquery.h"
#include "ui/detail/listrow.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QObject>
#include <QVariant>
#include <Qt>

namespace fenhao {

/// A list that reports its true length but holds only the rows around the one being looked at.
/// Each load is anchored to that row's key, so it is found again however many rows have come or gone above it.
class LazyListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using Loader = std::function<void(const PageRequest &, ListPageReady)>;
    enum class State : std::uint8_t { Loading, Ready, Failed };

    /// The row count is capped because QTableView keeps a record for each row. Rows beyond it are reached by filtering.
    static constexpr int kMostRows = 10'000'000;

    LazyListModel(std::vector<Column> columns, Sort sort, Loader loader, QObject *parent = nullptr);

    const std::vector<Column> &columns() const { return m_columns; }
    State state() const { return m_state; }
    QString error() const { return m_error; }
    std::int64_t total() const { return m_page.total; }

    /// Null for a row that is not loaded.
    const ListRow *rowAt(int row) const;
    /// Searches only the loaded rows.
    std::optional<int> rowOf(const Subject &subject) const;
    /// Whether rows from `first` to `last` are loaded, with some to spare on both sides.
    bool covers(int first, int last) const;

    /// Loads the rows around `row`. While a load is under way it does nothing; `loaded` says when to try again.
    void load(int row);
    bool isLoading() const { return m_loading; }
    /// A list that can be long says which rows it has, so that the host can export them.
    void setQuery(std::function<std::optional<ListQuery>()> query) { m_query = std::move(query); }
    /// Passes `ready` the query from setQuery() or, for a short list, all of the rows.
    void queryForExport(const std::function<void(const Result<ListQuery> &)> &ready) const;
    Sort sortOrder() const { return m_sort; }

    /// Returns the query of a list that can be long, or nothing for one that is held whole.
    std::optional<ListQuery> query() const { return m_query ? m_query() : std::nullopt; }
    /// Returns the rows that are loaded.
    const std::vector<ListRow> &loadedRows() const { return m_page.rows; }

    /// The ticked rows stay so, in the order of their ticking, however far the list is scrolled or sorted.
    const std::vector<ListRow> &ticked() const { return m_ticked; }
    bool isTicked(int row) const;
    void setTicked(int row, bool ticked);
    void untickAll();

    /// Returns the column that the person has sorted by, and whether downwards, if they have.
    std::optional<std::pair<int, bool>> chosenOrder() const { return m_chosenOrder; }
    void sortBy(int column, bool descending);
    /// Forgets everything, as the filter has changed.
    void restart();
    /// Sorts by the column if it can, or turns the order round.
    void sortBy(int column);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void aboutToLoad();
    /// The row that the load was anchored to has moved down by `shift`.
    void loaded(int shift);
    void ticksChanged();

private:
    void receive(const Result<Page<ListRow>> &page, int anchorRow);
    void resize(int rows);
    void reload();
    /// Loads rows in the chosen order, which for a list that is held whole is made here.
    void ask(const PageRequest &request, const ListPageReady &ready) const;
    std::optional<bool> directionOf(int column) const;
    QVariant alignmentOf(int column) const;

    std::vector<Column> m_columns;
    Sort m_sort;
    std::optional<std::pair<int, bool>> m_chosenOrder;
    std::vector<ListRow> m_ticked;
    Loader m_loader;
    std::function<std::optional<ListQuery>()> m_query;
    Page<ListRow> m_page;
    int m_rows = 0;
    State m_state = State::Loading;
    QString m_error;
    bool m_loading = false;
    /// This rises with each restart, so that replies to earlier loads can be dropped.
    int m_generation = 0;
};

} // namespace fenhao
