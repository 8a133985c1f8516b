#pragma once

#include "core/api/values/page.h"
#include "core/store/sqlite/database.h"

#include <functional>

namespace fenhao {

/// What a list is sorted by: an SQL expression that is never NULL.
struct SortColumn
{
    std::string sql;
    bool isText = false;

    static SortColumn text(std::string expression) { return {std::move(expression), true}; }
    /// Sorts a column of money as a count of minor units.
    static SortColumn money(const std::string &column);
    /// Returns the column for a sort key that keys, cases and a comparison's lines have alike.
    static std::optional<SortColumn> ofKeys(SortKey key);
};

/// A table and a WHERE clause put together from parts. Users' text only ever goes in as a bound value.
class Selection
{
public:
    /// `indexing` is for where SQLite would choose badly: `INDEXED BY …` or `NOT INDEXED`.
    explicit Selection(std::string table, std::string_view indexing = {})
        : m_table(std::move(table))
        , m_conditions(' ' + std::string(indexing) + " WHERE 1")
    {}

    template <typename... Values>
    void where(std::string_view condition, const Values &...values)
    {
        m_conditions.append(" AND ").append(condition);
        m_binders.emplace_back([values...]([[maybe_unused]] SqlStatement &statement) { statement.bind(values...); });
    }

    /// Requires the column to hold one of the set's values. An empty set allows any value.
    template <Named E>
    void whereIn(std::string_view column, EnumSet<E> set)
    {
        std::string list;
        for (const E value : set.values())
            list.append(list.empty() ? "'" : ", '").append(nameOf(value)).append("'");
        if (!list.empty())
            where(std::string(column) + " IN (" + list + ")");
    }

    /// Restricts page() to rows that meet one of these disjoint conditions, each a range of the index that it sorts by.
    /// The ranges are read separately and merged, because for an OR SQLite would sort all the rows.
    void branchInto(std::vector<std::string> conditions);

    void within(const Scope &scope);
    /// Rows in which any of the columns holds `text`, in any letter case.
    void containing(const std::string &text, std::initializer_list<std::string_view> columns);

    /// `tail` follows the conditions, and `values` fill its parameters.
    template <typename... Values>
    SqlStatement select(Database &database, std::string_view columns, const std::string &tail = {},
                        const Values &...values) const
    {
        SqlStatement statement(database, "SELECT " + std::string(columns) + " FROM " + m_table + m_conditions + tail);
        for (const auto &bind : m_binders)
            bind(statement);
        statement.bind(values...);
        return statement;
    }

    template <typename... Values>
    std::int64_t count(Database &database, const std::string &tail = {}, const Values &...values) const
    {
        SqlStatement row = select(database, "count(*)", tail, values...);
        return row.next() ? row.take<std::int64_t>() : 0;
    }

    /// Adds up a column of money over the rows.
    Amounts sum(Database &database, const std::string &column, std::string_view currencyColumn = "currency") const;

    /// Pages by (`sortColumn`, id), since OFFSET slows with depth and shifts as rows come and go. Pass `total`, if it
    /// is known, to save counting the rows.
    template <typename Row>
    Page<Row> page(Database &database, std::string_view columns, Row (*readRow)(SqlStatement &),
                   const SortColumn &sortColumn, const PageRequest &request,
                   std::optional<std::int64_t> total = {}) const
    {
        const Anchor anchor = findAnchor(database, sortColumn, request, total);
        Page<Row> page{anchor.total, anchor.rank, anchor.rank, {}, {}};
        if (request.counted && anchor.total == 0)
            return page;
        page.cursors =
            cursorsFrom(database, sortColumn, anchor.cursor, !request.sort.descending, false, request.before);
        std::ranges::reverse(page.cursors);
        page.firstRank -= std::ssize(page.cursors);
        std::ranges::move(
            cursorsFrom(database, sortColumn, anchor.cursor, request.sort.descending, true, request.after),
            std::back_inserter(page.cursors));
        const std::string byId = "SELECT " + std::string(columns) + " FROM " + m_table + " WHERE id = ?";
        for (const Cursor &cursor : page.cursors)
            page.rows.push_back(database.first(readRow, byId, cursor.id).value());
        return page;
    }

private:
    struct Anchor
    {
        std::int64_t total = 0;
        std::int64_t rank = 0;
        Cursor cursor;
    };

    Anchor findAnchor(Database &database, const SortColumn &sortColumn, const PageRequest &request,
                      std::optional<std::int64_t> total) const;
    std::optional<Cursor> cursorAt(Database &database, const SortColumn &sortColumn, bool descending,
                                   std::int64_t rank) const;
    /// Returns the cursors of up to `limit` rows from `start` on, in the given direction.
    std::vector<Cursor> cursorsFrom(Database &database, const SortColumn &sortColumn, const Cursor &start,
                                    bool descending, bool withStart, int limit) const;

    std::string m_table;
    std::string m_conditions;
    std::vector<std::function<void(SqlStatement &)>> m_binders;
    /// The conditions from branchInto(), which only page() applies.
    std::vector<std::string> m_branches{""};
};

/// An amount at risk as a number that SQLite can sort by, in any currency.
std::int64_t riskOrder(Minor scaled);
inline std::int64_t riskOrder(const Money &atRisk)
{
    return riskOrder(atRisk.scaled());
}

/// Returns an INSERT into the named columns, with a parameter for each. To replace a row, delete it first: in a table
/// with indexes, `REPLACE` copies each page that it touches in case it has to be undone.
std::string insertInto(std::string_view table, std::string_view columns);

} // namespace fenhao
