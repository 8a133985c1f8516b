#include "core/suggestion/furthercolumns.h"

#include "core/suggestion/inquiry.h"

namespace fenhao {

namespace {

void tally(Agreement &agreement, bool agrees)
{
    ++agreement.of;
    agreement.agreeing += agrees ? 1 : 0;
}

std::string billedText(const BilledRow &row, ColumnTarget target)
{
    if (target == ColumnTarget::Currency)
        return std::string(row.currency.code());
    return target == ColumnTarget::OrderNo ? row.orderNo : row.channelTxnId;
}

Agreement textAgreement(const Inquiry &inquiry, ColumnTarget target, std::size_t column, Kind kind)
{
    Agreement agreement;
    for (const RowPair &pair : inquiry.pairs()) {
        const std::string ours = inquiry.table().id(pair.row, column);
        const std::string theirs = billedText(*pair.billed, target);
        if (!ours.empty() && !theirs.empty() && pair.isRefund() == (kind == Kind::Refund))
            tally(agreement,
                  target == ColumnTarget::Currency ? asciiLower(ours) == asciiLower(theirs) : ours == theirs);
    }
    return agreement;
}

/// Rows where both sides have the obvious value, no discount for one, would let any idle column pass.
Agreement moneyAgreement(const Inquiry &inquiry, ColumnTarget target, std::size_t column)
{
    Agreement agreement;
    for (const RowPair &pair : inquiry.pairs()) {
        const BilledRow &billed = *pair.billed;
        std::optional<Minor> ours = inquiry.table().money(pair.row, inquiry.moneyIn(column), billed.currency);
        std::optional<Minor> theirs = target == ColumnTarget::Paid ? billed.paid : billed.discount;
        Minor tolerance = 0;
        if (target == ColumnTarget::Fee) {
            theirs = billed.fee;
            ours = ours && inquiry.mapping().negativeFees ? -*ours : ours;
            tolerance =
                inquiry.rules().channel(billed.channel).compare.feeTolerance / Money{1, billed.currency}.scaled();
        }
        const Minor obvious = target == ColumnTarget::Paid ? billed.amount : 0;
        if (ours && theirs && (ours != obvious || theirs != obvious))
            tally(agreement, !pair.isPart && magnitude(*ours - *theirs) <= tolerance);
    }
    return agreement;
}

Agreement refundAgreement(const Inquiry &inquiry, ColumnTarget target, std::size_t column)
{
    Agreement agreement;
    for (const SharedOrder &order : inquiry.orders()) {
        const std::vector<BilledRow> &refunds = order.billed->rows[Kind::Refund];
        bool agrees = false;
        bool stated = false;
        Minor sum = 0;
        for (const std::size_t row : order.rows) {
            if (target == ColumnTarget::RefundNo) {
                stated = stated || !inquiry.table().text(row, column).empty();
                agrees =
                    agrees || std::ranges::count(refunds, inquiry.table().id(row, column), &BilledRow::refundNo) > 0;
                continue;
            }
            const Minor amount = magnitude(
                inquiry.table().money(row, inquiry.moneyIn(column), order.billed->any().currency).value_or(0));
            sum += amount;
            stated = stated || amount > 0;
            agrees = agrees || order.billed->has(Kind::Refund, amount) || order.billed->has(Kind::Refund, sum);
        }
        if (stated || !refunds.empty())
            tally(agreement, agrees);
    }
    return agreement;
}

/// Maps the free column that agrees most often, if it does so in that share of its rows. With a usual header, less is
/// enough, as the rest are then more likely real differences than a sign of the wrong column.
bool assignBest(Inquiry &inquiry, ColumnTarget target, int percent, int percentIfNamed)
{
    std::optional<std::size_t> best;
    std::pair<std::int64_t, int> bestScore;
    for (const std::size_t column : inquiry.freeColumns()) {
        const Agreement own = agreementOf(inquiry, target, column);
        const std::pair score(own.agreeing, inquiry.usualnessOf(target, column));
        if (isShare(own.agreeing, own.of, score.second > 0 ? percentIfNamed : percent) && score > bestScore) {
            best = column;
            bestScore = score;
        }
    }
    if (best)
        inquiry.assign(target, *best);
    return best.has_value();
}

/// Returns the kind of each word's rows, or nothing unless the column tells the refunds from the payments.
Mapping::Words<RowKind> kindsOfWords(const Inquiry &inquiry, std::size_t column)
{
    // A refund in full has its payment's amount, so of an order's two equal rows it is not known which is which.
    std::map<const BilledRow *, int> claims;
    for (const RowPair &pair : inquiry.pairs())
        ++claims[pair.billed];
    Mapping::Words<RowKind> kinds;
    for (const RowPair &pair : inquiry.pairs()) {
        if (claims[pair.billed] > 1 && !pair.isPart)
            continue;
        const RowKind kind = pair.isRefund() ? RowKind::Refund : RowKind::Payment;
        if (kinds.try_emplace(inquiry.table().word(pair.row, column), kind).first->second != kind)
            return {};
    }
    const bool isPlausible =
        2 * kinds.size() <= inquiry.pairs().size() || inquiry.usualnessOf(ColumnTarget::Kind, column) > 0;
    return kinds.contains("") || !isPlausible ? Mapping::Words<RowKind>() : kinds;
}

bool chooseKindColumn(Inquiry &inquiry, bool hasRefundRows)
{
    std::optional<std::tuple<bool, int, std::ptrdiff_t>> bestScore;
    for (const std::size_t column : inquiry.freeColumns()) {
        const std::set<std::string> &words = inquiry.table().words(column);
        const bool isUsual = !words.empty() && std::ranges::all_of(words, [](const std::string &word) {
            return usualKind(word).has_value();
        });
        const std::tuple score(isUsual, inquiry.usualnessOf(ColumnTarget::Kind, column), -std::ssize(words));
        Mapping::Words<RowKind> kinds =
            hasRefundRows && !words.empty() ? kindsOfWords(inquiry, column) : Mapping::Words<RowKind>();
        if ((isUsual || !kinds.empty()) && score > bestScore) {
            bestScore = score;
            inquiry.assign(ColumnTarget::Kind, column);
            inquiry.mapping().kindWords = std::move(kinds);
        }
    }
    return bestScore.has_value();
}

/// Whether the column has a value of its own in each row of every order that has several.
bool tellsRowsApart(const ExportTable &table, const std::vector<std::vector<std::size_t>> &orders, std::size_t column)
{
    return std::ranges::all_of(orders, [&](const std::vector<std::size_t> &rows) {
        std::set<std::string_view> values;
        for (const std::size_t row : rows)
            values.insert(table.text(row, column));
        return values.size() == rows.size() && !values.contains("");
    });
}

/// Returns the rows of each payment that has several. They are either parts that add up, or each repeats the whole.
std::vector<std::vector<std::size_t>> severalRows(const Inquiry &inquiry, bool areParts)
{
    std::map<const BilledRow *, std::vector<std::size_t>> byPayment;
    for (const RowPair &pair : inquiry.pairs()) {
        if (pair.isPart == areParts && !pair.isRefund())
            byPayment[pair.billed].push_back(pair.row);
    }
    std::vector<std::vector<std::size_t>> orders;
    for (const auto &[payment, rows] : byPayment) {
        if (rows.size() > 1)
            orders.push_back(rows);
    }
    return orders;
}

} // namespace

Agreement agreementOf(const Inquiry &inquiry, ColumnTarget target, std::size_t column)
{
    if (target == ColumnTarget::RefundNo || target == ColumnTarget::RefundAmount)
        return refundAgreement(inquiry, target, column);
    if (target == ColumnTarget::Paid || target == ColumnTarget::Discount || target == ColumnTarget::Fee)
        return moneyAgreement(inquiry, target, column);
    // Refunds are few, and would all differ unnoticed if their rows repeat the payment's id.
    const Agreement payments = textAgreement(inquiry, target, column, Kind::Payment);
    const Agreement refunds = textAgreement(inquiry, target, column, Kind::Refund);
    if (refunds.of > 0 && !isShare(refunds.agreeing, refunds.of, 50))
        return refunds;
    return {payments.agreeing + refunds.agreeing, payments.of + refunds.of};
}

void chooseRefundNumber(Inquiry &inquiry)
{
    // With no refund on either side today, only the header can tell which column is for their numbers.
    const std::optional<std::size_t> named = inquiry.columnNamedFor(ColumnTarget::RefundNo);
    if (!assignBest(inquiry, ColumnTarget::RefundNo, 50, 30) && named && inquiry.bills().count(Kind::Refund) == 0)
        inquiry.assign(ColumnTarget::RefundNo, *named);
}

void chooseRefunds(Inquiry &inquiry, bool areElsewhere)
{
    Mapping &mapping = inquiry.mapping();
    const MoneyReading amount = inquiry.moneyIn(inquiry.columnOf(ColumnTarget::Amount).value());
    for (std::size_t row = 0; row < inquiry.table().rows(); ++row)
        mapping.negativeRefunds =
            mapping.negativeRefunds || inquiry.table().money(row, amount, inquiry.usualCurrency()).value_or(0) < 0;
    if (mapping.isOfRefunds() || mapping.negativeRefunds)
        return;

    const std::optional<std::size_t> named = inquiry.columnNamedFor(ColumnTarget::RefundAmount);
    if (!areElsewhere && !assignBest(inquiry, ColumnTarget::RefundAmount, 60, 1) && named)
        inquiry.assign(ColumnTarget::RefundAmount, *named);
    if (inquiry.columnOf(ColumnTarget::RefundAmount)) {
        if (const std::optional<std::size_t> time = inquiry.columnNamedFor(ColumnTarget::RefundTime))
            inquiry.assign(ColumnTarget::RefundTime, *time);
        return;
    }
    const bool hasRefundRows = std::ranges::any_of(inquiry.pairs(), &RowPair::isRefund);
    if (hasRefundRows && inquiry.columnOf(ColumnTarget::RefundNo)) {
        // Any row that has a refund's number is a refund.
        mapping.columns[ColumnTarget::Kind] = mapping.columns[ColumnTarget::RefundNo];
        mapping.kindWords = {{std::string(Mapping::kAnyWord), RowKind::Refund}};
    } else if (!chooseKindColumn(inquiry, hasRefundRows)) {
        mapping.columns[ColumnTarget::RefundNo].clear();
    }
}

void chooseParts(Inquiry &inquiry)
{
    const ExportTable &table = inquiry.table();
    const auto parts = severalRows(inquiry, true);
    const auto repeats = severalRows(inquiry, false);
    const bool addUp = parts.size() > repeats.size();

    // Rows with different order numbers are added up, which is wrong where each repeats the payment's whole amount.
    const std::optional<std::size_t> order = inquiry.columnNamedFor(ColumnTarget::OrderNo);
    const auto differsInOrder = [&](const std::vector<std::size_t> &rows) {
        return table.text(rows.front(), *order) != table.text(rows.back(), *order);
    };
    if (!assignBest(inquiry, ColumnTarget::OrderNo, 90, 80) && order &&
        agreementOf(inquiry, ColumnTarget::OrderNo, *order).of == 0 &&
        (addUp || std::ranges::none_of(repeats, differsInOrder)))
        inquiry.assign(ColumnTarget::OrderNo, *order);
    if (!addUp || (inquiry.columnOf(ColumnTarget::OrderNo) &&
                   tellsRowsApart(table, parts, *inquiry.columnOf(ColumnTarget::OrderNo))))
        return;

    // An item's code stays the same in a later export, which its price or its row's number need not.
    std::vector<std::size_t> columns = inquiry.freeColumns();
    std::erase_if(columns, [&](std::size_t column) { return !tellsRowsApart(table, parts, column); });
    const auto best = std::ranges::min_element(columns, {}, [&](std::size_t column) {
        return std::pair(!table.moneyReadings(column, inquiry.usualCurrency()).empty(),
                         !table.timeReadings(column).empty());
    });
    if (best != columns.end())
        inquiry.assign(ColumnTarget::Part, *best);
}

void chooseComparedColumns(Inquiry &inquiry)
{
    Mapping &mapping = inquiry.mapping();
    assignBest(inquiry, ColumnTarget::ChannelTxnId, 80, 60);
    if (!assignBest(inquiry, ColumnTarget::Currency, 90, 60) && inquiry.usualCurrency() != Currency())
        mapping.currency = inquiry.usualCurrency();
    for (const bool negative : {false, true}) {
        mapping.negativeFees = negative;
        if (assignBest(inquiry, ColumnTarget::Fee, 95, 80))
            break;
        mapping.negativeFees = false;
    }
    assignBest(inquiry, ColumnTarget::Paid, 100, 90);
    assignBest(inquiry, ColumnTarget::Discount, 100, 90);
}

} // namespace fenhao
