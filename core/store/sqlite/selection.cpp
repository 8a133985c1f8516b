#include "core/store/sqlite/selection.h"

namespace fenhao {
namespace {

const char *orderOf(bool descending)
{
    return descending ? " ORDER BY 1 DESC, 2 DESC" : " ORDER BY 1, 2";
}

Cursor takeCursor(SqlStatement &row, const SortColumn &column)
{
    Cursor cursor;
    if (column.isText)
        row.read(cursor.sortText, cursor.id);
    else
        row.read(cursor.sortValue, cursor.id);
    return cursor;
}

/// Calls `use` with the cursor's value in the column.
auto withValue(const Cursor &cursor, const SortColumn &column, const auto &use)
{
    return column.isText ? use(cursor.sortText) : use(cursor.sortValue);
}

} // namespace

SortColumn SortColumn::money(const std::string &column)
{
    return {"CAST(replace(coalesce(" + column + ", '0'), '.', '') AS INTEGER)"};
}

std::optional<SortColumn> SortColumn::ofKeys(SortKey key)
{
    const std::string amount = money("amount").sql;
    const std::string delta = money("delta").sql;
    // The amount is the larger side's, and the delta's sign says which side that is.
    const std::string ifTheirsIsLarger = "iif((" + delta + " > 0) = (" + amount + " > 0), ";
    switch (key) {
    case SortKey::AtRisk: return SortColumn{"risk_order"};
    case SortKey::Number: return text("iif(refund_no = '', payment_no, refund_no)");
    case SortKey::Channel: return text("channel");
    case SortKey::Verdict: return text("(verdict || ' ' || fields)");
    case SortKey::Amount: return SortColumn{amount};
    case SortKey::Delta: return SortColumn{delta};
    case SortKey::Ours: return SortColumn{ifTheirsIsLarger + amount + " - " + delta + ", " + amount + ")"};
    case SortKey::Theirs: return SortColumn{ifTheirsIsLarger + amount + ", " + amount + " + " + delta + ")"};
    case SortKey::PaidAt: return SortColumn{"time_ms"};
    default: return std::nullopt;
    }
}

Amounts Selection::sum(Database &database, const std::string &column, std::string_view currencyColumn) const
{
    // The high and low 32 bits are summed separately, so that SQLite's 64-bit sum cannot overflow.
    const std::string minor = SortColumn::money(column).sql;
    const std::string sums =
        std::string(currencyColumn) + ", sum(" + minor + " >> 32), sum(" + minor + " & 0xFFFFFFFF)";
    Amounts amounts;
    for (SqlStatement rows = select(database, sums, " GROUP BY 1"); rows.next();) {
        Currency currency;
        std::int64_t high = 0;
        std::int64_t low = 0;
        rows.read(currency, high, low);
        amounts.add({Minor{high} * (Minor{1} << 32U) + low, currency});
    }
    return amounts;
}

void Selection::branchInto(std::vector<std::string> conditions)
{
    m_branches = std::move(conditions);
    for (std::string &branch : m_branches)
        branch.insert(0, " AND ");
}

void Selection::within(const Scope &scope)
{
    if (!scope.channel.empty())
        where("channel = ?", scope.channel);
    if (scope.firstDay)
        where("day >= ?", *scope.firstDay);
    if (scope.lastDay)
        where("day <= ?", *scope.lastDay);
}

void Selection::containing(const std::string &text, std::initializer_list<std::string_view> columns)
{
    std::string joined;
    for (const std::string_view column : columns)
        joined.append(joined.empty() ? "" : " || char(10) || ").append(column);
    if (!text.empty())
        where("instr(lower(" + joined + "), lower(?)) > 0", text);
}

Selection::Anchor Selection::findAnchor(Database &database, const SortColumn &sortColumn, const PageRequest &request,
                                        std::optional<std::int64_t> total) const
{
    const auto countAll = [&](const std::string &condition, const auto &...values) {
        std::int64_t sum = 0;
        for (const std::string &branch : m_branches)
            sum += count(database, branch + condition, values...);
        return sum;
    };
    if (request.anchor && !request.counted)
        return {0, 0, *request.anchor};
    Anchor anchor;
    anchor.total = total ? *total : countAll({});
    if (request.anchor) {
        anchor.cursor = *request.anchor;
        const std::string isBefore =
            " AND (" + sortColumn.sql + (request.sort.descending ? ", id) > (?, ?)" : ", id) < (?, ?)");
        anchor.rank = withValue(anchor.cursor, sortColumn,
                                [&](const auto &value) { return countAll(isBefore, value, anchor.cursor.id); });
        return anchor;
    }
    if (anchor.total == 0)
        return anchor;
    anchor.rank = std::clamp<std::int64_t>(request.offset, 0, anchor.total - 1);
    const std::int64_t fromEnd = anchor.total - 1 - anchor.rank;
    anchor.cursor = cursorAt(database, sortColumn, request.sort.descending != (fromEnd < anchor.rank),
                             std::min(anchor.rank, fromEnd))
                        .value_or(Cursor());
    return anchor;
}

std::optional<Cursor> Selection::cursorAt(Database &database, const SortColumn &sortColumn, bool descending,
                                          std::int64_t rank) const
{
    std::string sql;
    for (const std::string &branch : m_branches)
        sql.append(sql.empty() ? "SELECT " : " UNION ALL SELECT ")
            .append(sortColumn.sql)
            .append(", id FROM ")
            .append(m_table)
            .append(m_conditions)
            .append(branch);
    SqlStatement row(database, sql + orderOf(descending) + " LIMIT 1 OFFSET ?");
    for (std::size_t branch = 0; branch < m_branches.size(); ++branch) {
        for (const auto &bind : m_binders)
            bind(row);
    }
    row.bind(rank);
    return row.next() ? std::optional(takeCursor(row, sortColumn)) : std::nullopt;
}

std::vector<Cursor> Selection::cursorsFrom(Database &database, const SortColumn &sortColumn, const Cursor &start,
                                           bool descending, bool withStart, int limit) const
{
    std::vector<Cursor> cursors;
    const auto collect = [&](const std::string &condition, const auto &...values) {
        for (const std::string &branch : m_branches) {
            SqlStatement rows =
                select(database, sortColumn.sql + ", id",
                       (branch + condition).append(orderOf(descending)).append(" LIMIT ?"), values..., limit);
            while (rows.next())
                cursors.push_back(takeCursor(rows, sortColumn));
        }
    };
    // Given both columns at once, SQLite would seek by the first alone, and walk through all the rows that tie.
    const std::string beyond = descending ? " <" : " >";
    withValue(start, sortColumn, [&](const auto &value) {
        collect(" AND " + sortColumn.sql + " = ? AND id" + beyond + (withStart ? "= ?" : " ?"), value, start.id);
        if (std::ssize(cursors) < limit)
            collect(" AND " + sortColumn.sql + beyond + " ?", value);
    });

    std::ranges::sort(cursors, {},
                      [](const Cursor &cursor) { return std::tie(cursor.sortText, cursor.sortValue, cursor.id); });
    if (descending)
        std::ranges::reverse(cursors);
    cursors.resize(std::min(cursors.size(), static_cast<std::size_t>(limit)));
    return cursors;
}

std::int64_t riskOrder(Minor scaled)
{
    return static_cast<std::int64_t>(std::min<Minor>(scaled, std::numeric_limits<std::int64_t>::max()));
}

std::string insertInto(std::string_view table, std::string_view columns)
{
    std::string sql = "INSERT INTO " + std::string(table) + " (" + std::string(columns) + ") VALUES (?";
    for (const char c : columns)
        sql += c == ',' ? ", ?" : "";
    return sql + ")";
}

} // namespace fenhao
