#pragma once

#include "core/api/values/suggestion.h"
#include "core/config/mappings/header.h"
#include "core/config/mappings/usualwords.h"
#include "core/config/rulebook.h"
#include "core/suggestion/billedrows.h"
#include "core/suggestion/exporttable.h"

namespace fenhao {

/// The export's rows under one payment number that the bills have too.
struct SharedOrder
{
    std::vector<std::size_t> rows;
    const BilledOrder *billed = nullptr;
};

/// A row of the export, and the bill's row that it stands for.
struct RowPair
{
    std::size_t row = 0;
    const BilledRow *billed = nullptr;
    /// The row is one of several that add up to the bill's.
    bool isPart = false;

    bool isRefund() const { return !billed->refundNo.empty(); }
};

/// One table beside the bills, while its mapping is worked out or checked. Whatever it says of the rows follows from
/// the mapping as that now stands, so a person's choice is judged like one of Fenhao's own.
class Inquiry
{
public:
    Inquiry(const ExportTable &table, const BilledRows &bills, const Config &config, TableSuggestion &result);

    const ExportTable &table() const { return m_table; }
    const BilledRows &bills() const { return m_bills; }
    const RuleBook &rules() const { return m_rules; }
    TableSuggestion &result() const { return m_result; }
    Mapping &mapping() const { return m_result.mapping; }

    std::optional<std::size_t> columnOf(ColumnTarget target) const;
    void assign(ColumnTarget target, std::size_t column) const;
    /// Returns the columns that no target has yet.
    std::vector<std::size_t> freeColumns() const;
    /// Returns the free column with the likeliest header for the target, if any has a usual one.
    std::optional<std::size_t> columnNamedFor(ColumnTarget target) const;
    int usualnessOf(ColumnTarget target, std::size_t column) const { return usualness(target, m_table.header(column)); }
    QString quoted(std::size_t column) const;

    /// Returns how a column of money reads in the mapping's unit.
    MoneyReading moneyIn(std::size_t column) const;
    std::optional<TimeReading> timeReading() const;
    /// Returns the zone in which the mapping reads a row of that channel.
    const Zone &zoneFor(std::string_view channel) const;
    Currency usualCurrency() const;

    /// Returns the first few thousand orders that the bills have, if the column holds the payment numbers.
    std::vector<SharedOrder> sharedOrders(std::size_t keyColumn) const;

    /// Finds the shared orders, and pairs the rows that agree in amount. Call it once the mapping has those columns.
    void pairRows();
    const std::vector<SharedOrder> &orders() const { return m_orders; }
    const std::vector<RowPair> &pairs() const { return m_pairs; }

    /// Returns the bills' rows under the row's payment number, or null.
    const BilledOrder *billedOrder(std::size_t row) const;
    /// Returns the channel that the row's word stands for, or nothing if no column says.
    std::optional<std::string> channelOf(std::size_t row) const;
    /// Whether the row has no time, or one on a day that the bills of its channel cover.
    bool isCovered(std::size_t row) const;
    bool lacksTime(std::size_t row) const;
    bool isSuccess(std::size_t row) const;

private:
    std::vector<std::size_t> partsAmong(const SharedOrder &order, const MoneyReading &amount) const;
    bool isRefundRow(const SharedOrder &order, std::size_t row, const BilledRow &refund,
                     const BilledRow *payment) const;
    void pairOrder(const SharedOrder &order, const MoneyReading &amount);

    const ExportTable &m_table;
    const BilledRows &m_bills;
    RuleBook m_rules;
    TableSuggestion &m_result;
    Header m_header;
    std::vector<SharedOrder> m_orders;
    std::vector<RowPair> m_pairs;
    /// Finding a column by its name is too slow to do for each row.
    mutable std::map<std::string, std::optional<std::size_t>> m_places;
};

/// Whether `part` is at least that percentage of `whole`, and more than nothing.
constexpr bool isShare(std::int64_t part, std::int64_t whole, int percent)
{
    return part > 0 && 100 * part >= percent * whole;
}

} // namespace fenhao
