#pragma once

#include "core/store/database.h"
#include "core/store/page.h"

#include <functional>

namespace fenhao {

/// A table and a WHERE clause put together from parts. Users' text only ever goes in as a bound value.
class Selection
{
public:
    explicit Selection(std::string table)
        : m_table(std::move(table))
    {}

    template <typename... Values>
    void where(std::string_view condition, const Values &...values)
    {
        m_conditions.append(" AND ").append(condition);
        m_binders.emplace_back([values...]([[maybe_unused]] Statement &statement) { statement.bind(values...); });
    }

    /// An empty set allows any value.
    template <Named E>
    void whereIn(std::string_view column, EnumSet<E> set)
    {
        std::string list;
        for (const E value : set.values())
            list.append(list.empty() ? "'" : ", '").append(nameOf(value)).append("'");
        if (!list.empty())
            where(std::string(column) + " IN (" + list + ")");
    }

    void within(const Scope &scope);
    /// Rows in which any of the columns holds `text`, in any letter case.
    void containing(const std::string &text, std::initializer_list<std::string_view> columns);

    /// `tail` follows the conditions, and `values` fill its parameters.
    template <typename... Values>
    Statement select(Database &database, std::string_view columns, const std::string &tail = {},
                     const Values &...values) const
    {
        Statement statement(database, "SELECT " + std::string(columns) + " FROM " + m_table + m_conditions + tail);
        for (const auto &bind : m_binders)
            bind(statement);
        statement.bind(values...);
        return statement;
    }

    /// Pages by (`sortColumn`, id), since OFFSET slows with depth and shifts as rows come and go.
    template <typename Row>
    Page<Row> page(Database &database, std::string_view columns, Row (*readRow)(Statement &),
                   const std::string &sortColumn, const PageRequest &request) const
    {
        const Ordering ordering(sortColumn, request.sort.descending);
        const Anchor anchor = findAnchor(database, ordering, request);
        Page<Row> page{anchor.total, anchor.rank, anchor.rank, {}, {}};
        const auto collect = [&](const std::string &tail, int limit) {
            Statement rows = select(database, ordering.columns + ", " + std::string(columns), tail + " LIMIT ?",
                                    anchor.cursor.sortValue, anchor.cursor.id, limit);
            while (rows.next()) {
                page.cursors.push_back({rows.take<std::int64_t>(), rows.take<std::int64_t>()});
                page.rows.push_back(readRow(rows));
            }
        };
        collect(ordering.isBefore + ordering.backwards, request.before);
        std::reverse(page.cursors.begin(), page.cursors.end());
        std::reverse(page.rows.begin(), page.rows.end());
        page.firstRank -= std::ssize(page.rows);
        collect(ordering.isFrom + ordering.forwards, request.after);
        return page;
    }

private:
    struct Ordering
    {
        Ordering(const std::string &column, bool descending);

        std::string columns;
        std::string isBefore;
        std::string isFrom;
        std::string forwards;
        std::string backwards;
    };

    struct Anchor
    {
        std::int64_t total = 0;
        std::int64_t rank = 0;
        Cursor cursor;
    };

    Anchor findAnchor(Database &database, const Ordering &ordering, const PageRequest &request) const;

    std::string m_table;
    std::string m_conditions = " WHERE 1";
    std::vector<std::function<void(Statement &)>> m_binders;
};

/// An amount at risk as a number that SQLite can sort by, in any currency.
std::int64_t riskOrder(Minor scaled);
inline std::int64_t riskOrder(const Money &atRisk)
{
    return riskOrder(atRisk.scaled());
}

/// `INSERT OR REPLACE` into the named columns, with a parameter for each.
std::string replaceInto(std::string_view table, std::string_view columns);

} // namespace fenhao
