#include "core/api/values/table.h"

#include <numeric>

namespace fenhao {

std::string_view TableHead::currencyOf(std::span<const Value> row) const
{
    if (const auto amount =
            std::ranges::find_if(row, [](const Value &own) { return std::holds_alternative<Money>(own); });
        isBare && amount != row.end())
        return std::get<Money>(*amount).currency.code();
    const auto column = std::ranges::find(columns, TableColumn::Kind::Currency, &TableColumn::kind);
    const auto *code = column == columns.end()
                           ? nullptr
                           : std::get_if<std::string>(&row[static_cast<std::size_t>(column - columns.begin())]);
    return code != nullptr ? *code : std::string_view();
}

void Cover::state(const Fact &fact)
{
    const auto same = std::ranges::find(facts, fact.name, &Fact::name);
    (same == facts.end() ? facts.emplace_back() : *same) = fact;
}

std::int64_t Cover::rows() const
{
    return std::transform_reduce(tables.begin(), tables.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(&TableSummary::rows));
}

} // namespace fenhao
