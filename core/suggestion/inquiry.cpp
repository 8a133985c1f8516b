#include "core/suggestion/inquiry.h"

#include "core/base/zonenames.h"
#include "core/config/mappings/words.h"
#include "core/formats/tables/cellvalues.h"

namespace fenhao {

Inquiry::Inquiry(const ExportTable &table, const BilledRows &bills, const Config &config, TableSuggestion &result)
    : m_table(table)
    , m_bills(bills)
    , m_rules(config)
    , m_result(result)
    , m_header(table.file().sample.header)
{}

std::optional<std::size_t> Inquiry::columnOf(ColumnTarget target) const
{
    for (const std::string &name : mapping().columns[target]) {
        const auto [place, isNew] = m_places.try_emplace(name);
        if (isNew)
            place->second = m_header.find({name});
        if (place->second)
            return place->second;
    }
    return std::nullopt;
}

void Inquiry::assign(ColumnTarget target, std::size_t column) const
{
    mapping().columns[target] = {m_table.header(column)};
}

std::vector<std::size_t> Inquiry::freeColumns() const
{
    std::vector<std::size_t> columns = m_table.columns();
    for (const std::vector<std::size_t> &taken : findColumns(m_header, mapping()).values) {
        for (const std::size_t column : taken)
            std::erase(columns, column);
    }
    return columns;
}

std::optional<std::size_t> Inquiry::columnNamedFor(ColumnTarget target) const
{
    const std::vector<std::size_t> columns = freeColumns();
    const auto best = std::ranges::max_element(columns, {}, [&](std::size_t own) { return usualnessOf(target, own); });
    return best != columns.end() && usualnessOf(target, *best) > 0 ? std::optional(*best) : std::nullopt;
}

QString Inquiry::quoted(std::size_t column) const
{
    return u'“' + toQString(excerptOf(m_table.header(column))) + u'”';
}

MoneyReading Inquiry::moneyIn(std::size_t column) const
{
    return {column, mapping().minorUnits, mapping().decimalMark};
}

std::optional<TimeReading> Inquiry::timeReading() const
{
    const std::optional<std::size_t> column = columnOf(ColumnTarget::Time);
    if (!column)
        return std::nullopt;
    return TimeReading{*column, columnOf(ColumnTarget::Date), mapping().dateOrder};
}

const Zone &Inquiry::zoneFor(std::string_view channel) const
{
    return cachedZone(mapping().timeZone.empty() ? m_rules.channel(channel).timeZone : mapping().timeZone);
}

Currency Inquiry::usualCurrency() const
{
    return m_orders.empty() ? mapping().currency.value_or(Currency()) : m_orders.front().billed->any().currency;
}

std::vector<SharedOrder> Inquiry::sharedOrders(std::size_t keyColumn) const
{
    constexpr std::size_t kMostOrders = 2000;
    std::vector<SharedOrder> orders;
    std::map<const BilledOrder *, std::size_t> places;
    for (std::size_t row = 0; row < m_table.rows(); ++row) {
        const BilledOrder *billed = m_bills.find(m_table.id(row, keyColumn));
        if (billed == nullptr || (orders.size() == kMostOrders && !places.contains(billed)))
            continue;
        const auto [place, isNew] = places.try_emplace(billed, orders.size());
        if (isNew)
            orders.push_back({{}, billed});
        orders[place->second].rows.push_back(row);
    }
    return orders;
}

void Inquiry::pairRows()
{
    const std::optional<std::size_t> key = columnOf(ColumnTarget::PaymentNo);
    m_orders = key ? sharedOrders(*key) : std::vector<SharedOrder>();
    m_pairs.clear();
    if (const std::optional<std::size_t> amount = columnOf(ColumnTarget::Amount)) {
        for (const SharedOrder &order : m_orders)
            pairOrder(order, moneyIn(*amount));
    }
}

/// Returns the rows that add up to the order's payment, if there are several. Its refunds may stand among them.
std::vector<std::size_t> Inquiry::partsAmong(const SharedOrder &order, const MoneyReading &amount) const
{
    for (const bool withRefunds : {false, true}) {
        std::vector<std::size_t> parts;
        Minor sum = 0;
        for (const std::size_t row : order.rows) {
            const Minor own = m_table.money(row, amount, order.billed->any().currency).value_or(0);
            if (own > 0 && !(withRefunds && order.billed->has(Kind::Refund, own))) {
                parts.push_back(row);
                sum += own;
            }
        }
        if (parts.size() > 1 && order.billed->has(Kind::Payment, sum))
            return parts;
    }
    return {};
}

/// Tells whether a row with a refund's amount is that refund, or an order that was refunded in full.
bool Inquiry::isRefundRow(const SharedOrder &order, std::size_t row, const BilledRow &refund,
                          const BilledRow *payment) const
{
    if (payment != nullptr && order.rows.size() == 1)
        return false;
    const std::optional<std::size_t> refundNo = columnOf(ColumnTarget::RefundNo);
    if (refundNo && order.rows.size() > 1 && m_table.id(row, *refundNo) == refund.refundNo)
        return true;
    const std::optional<TimeReading> reading = timeReading();
    const std::optional<Instant> time = reading ? m_table.time(row, *reading, zoneFor(refund.channel)) : std::nullopt;
    if (!time)
        return payment == nullptr;
    const Duration distance = std::chrono::abs(*time - refund.time);
    if (payment != nullptr)
        return distance < std::chrono::abs(*time - payment->time);
    // An earlier day's order has no payment in these bills, and has the time of that payment.
    return !order.billed->rows[Kind::Payment].empty() || distance <= std::chrono::hours(1);
}

void Inquiry::pairOrder(const SharedOrder &order, const MoneyReading &amount)
{
    const BilledOrder &billed = *order.billed;
    const auto amountOf = [&](std::size_t row) {
        return m_table.money(row, amount, billed.any().currency).value_or(0);
    };
    const Kind usual = mapping().isOfRefunds() ? Kind::Refund : Kind::Payment;
    const auto isUsual = [&](std::size_t row) { return usual == Kind::Refund || amountOf(row) > 0; };
    const std::vector<std::size_t> parts =
        usual == Kind::Payment ? partsAmong(order, amount) : std::vector<std::size_t>();

    for (const std::size_t row : order.rows) {
        const auto equal = [&](Kind kind) {
            const auto found = std::ranges::find(billed.rows[kind], magnitude(amountOf(row)), &BilledRow::amount);
            return found == billed.rows[kind].end() ? nullptr : &*found;
        };
        const BilledRow *refund = equal(Kind::Refund);
        const BilledRow *payment = usual == Kind::Payment && isUsual(row) ? equal(Kind::Payment) : nullptr;
        if (refund != nullptr && usual == Kind::Payment && isUsual(row))
            (isRefundRow(order, row, *refund, payment) ? payment : refund) = nullptr;
        if (std::ranges::count(parts, row) > 0)
            m_pairs.push_back({row, &billed.any(), true});
        else if (payment != nullptr || refund != nullptr)
            m_pairs.push_back({row, payment != nullptr ? payment : refund});
        else if (isUsual(row) && billed.has(usual, magnitude(amountOf(row))))
            m_pairs.push_back({row, &billed.rows[usual].front()});
    }
}

const BilledOrder *Inquiry::billedOrder(std::size_t row) const
{
    const std::optional<std::size_t> key = columnOf(ColumnTarget::PaymentNo);
    const BilledOrder *order = key ? m_bills.find(m_table.id(row, *key)) : nullptr;
    return order != nullptr && order->rows[Kind::Refund].empty() && mapping().isOfRefunds() ? nullptr : order;
}

std::optional<std::string> Inquiry::channelOf(std::size_t row) const
{
    const std::optional<std::size_t> column = columnOf(ColumnTarget::Channel);
    if (!column || m_table.text(row, *column).empty())
        return std::nullopt;
    if (mapping().channelWords.empty())
        return m_table.text(row, *column);
    return listedMeaning(mapping().channelWords, m_table.text(row, *column));
}

bool Inquiry::isCovered(std::size_t row) const
{
    const std::optional<std::string> channel = channelOf(row);
    const std::optional<TimeReading> reading = timeReading();
    const std::optional<Instant> time =
        reading ? m_table.time(row, *reading, zoneFor(channel.value_or(""))) : std::nullopt;
    return std::ranges::any_of(m_bills.days(), [&](const DayKey &day) {
        return channel.value_or(day.channel) == day.channel &&
               (!time || m_rules.calendar(m_rules.channel(day.channel)).dayOf(*time) == day.day);
    });
}

bool Inquiry::lacksTime(std::size_t row) const
{
    const std::optional<std::size_t> column = columnOf(ColumnTarget::Time);
    return column && (m_table.text(row, *column).empty() ||
                      (!columnOf(ColumnTarget::Date) && isZeroDate(m_table.text(row, *column))));
}

bool Inquiry::isSuccess(std::size_t row) const
{
    const std::optional<std::size_t> column = columnOf(ColumnTarget::Status);
    return column ? meaningOf(mapping().statusWords, m_table.text(row, *column), true) == Status::Success
                  : !lacksTime(row);
}

} // namespace fenhao
