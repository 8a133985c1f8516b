#include "core/store/selection.h"

namespace fenhao {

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

Selection::Ordering::Ordering(const std::string &column, bool descending)
    : columns(column + ", id")
    , isBefore(" AND (" + columns + (descending ? ") > (?, ?)" : ") < (?, ?)"))
    , isFrom(" AND (" + columns + (descending ? ") <= (?, ?)" : ") >= (?, ?)"))
    , forwards(" ORDER BY " + columns)
    , backwards(" ORDER BY " + column + " DESC, id DESC")
{
    if (descending)
        std::swap(forwards, backwards);
}

Selection::Anchor Selection::findAnchor(Database &database, const Ordering &ordering, const PageRequest &request) const
{
    const auto count = [](Statement statement) { return statement.next() ? statement.take<std::int64_t>() : 0; };
    if (request.anchor && !request.counted)
        return {0, 0, *request.anchor};
    Anchor anchor;
    anchor.total = count(select(database, "count(*)"));
    if (request.anchor) {
        anchor.cursor = *request.anchor;
        anchor.rank = count(select(database, "count(*)", ordering.isBefore, anchor.cursor.sortValue, anchor.cursor.id));
    } else {
        anchor.rank = std::max<std::int64_t>(0, std::min(request.offset, anchor.total - 1));
        Statement row = select(database, ordering.columns, ordering.forwards + " LIMIT 1 OFFSET ?", anchor.rank);
        if (row.next())
            row.read(anchor.cursor.sortValue, anchor.cursor.id);
    }
    return anchor;
}

std::int64_t riskOrder(Minor scaled)
{
    return static_cast<std::int64_t>(std::min<Minor>(scaled, std::numeric_limits<std::int64_t>::max()));
}

std::string replaceInto(std::string_view table, std::string_view columns)
{
    std::string sql = "INSERT OR REPLACE INTO " + std::string(table) + " (" + std::string(columns) + ") VALUES (?";
    for (const char c : columns)
        sql += c == ',' ? ", ?" : "";
    return sql + ")";
}

} // namespace fenhao
