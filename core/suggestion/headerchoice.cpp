#include "core/suggestion/headerchoice.h"

#include "core/config/mappings/usualwords.h"
#include "core/suggestion/exporttable.h"
#include "core/suggestion/furthercolumns.h"
#include "core/suggestion/inquiry.h"

namespace fenhao {

namespace {

bool assignNamed(Inquiry &inquiry, ColumnTarget target, ColumnTarget namedFor)
{
    const std::optional<std::size_t> column = inquiry.columnNamedFor(namedFor);
    if (column && !inquiry.columnOf(target))
        inquiry.assign(target, *column);
    return inquiry.columnOf(target).has_value();
}

void chooseTimeByHeader(Inquiry &inquiry)
{
    if (inquiry.mapping().isOfRefunds())
        assignNamed(inquiry, ColumnTarget::Time, ColumnTarget::RefundTime);
    if (!assignNamed(inquiry, ColumnTarget::Time, ColumnTarget::Time))
        return;
    const std::vector<TimeReading> readings = inquiry.table().timeReadings(inquiry.timeReading().value().column);
    if (!readings.empty() && readings.front().date)
        assignNamed(inquiry, ColumnTarget::Date, ColumnTarget::Date);
    inquiry.mapping().dateOrder =
        inquiry.table().evidentDateOrder(inquiry.timeReading().value()).value_or(DateOrder::Auto);
}

/// A sheet of orders that has a column of refunds leaves it empty in most rows.
bool looksLikeRefunds(const Inquiry &inquiry)
{
    const std::optional<std::size_t> column = inquiry.columnNamedFor(ColumnTarget::RefundAmount);
    if (!column)
        return false;
    std::int64_t filled = 0;
    for (std::size_t row = 0; row < inquiry.table().rows(); ++row)
        filled += inquiry.table().text(row, *column).find_first_of("123456789") != std::string::npos ? 1 : 0;
    return !inquiry.columnNamedFor(ColumnTarget::Amount) ||
           (std::cmp_equal(filled, inquiry.table().rows()) && inquiry.columnNamedFor(ColumnTarget::RefundNo));
}

} // namespace

void chooseNeededByHeaders(Inquiry &inquiry)
{
    assignNamed(inquiry, ColumnTarget::PaymentNo, ColumnTarget::PaymentNo);
    if (!inquiry.columnOf(ColumnTarget::Amount)) {
        if (inquiry.mapping().isOfRefunds())
            assignNamed(inquiry, ColumnTarget::Amount, ColumnTarget::RefundAmount);
        if (assignNamed(inquiry, ColumnTarget::Amount, ColumnTarget::Amount))
            inquiry.mapping().minorUnits = namesMinorUnits(inquiry.mapping().columns[ColumnTarget::Amount].front());
    }
    if (!inquiry.columnOf(ColumnTarget::Time))
        chooseTimeByHeader(inquiry);
}

void chooseByHeaders(Inquiry &inquiry, bool areRefundsElsewhere)
{
    if (looksLikeRefunds(inquiry))
        inquiry.mapping().kindWords = {{std::string(Mapping::kAnyWord), RowKind::Refund}};
    chooseNeededByHeaders(inquiry);
    // The amount paid and the discount are left out: a shop's and a channel's seldom mean the same.
    for (const ColumnTarget target : {ColumnTarget::RefundNo, ColumnTarget::OrderNo, ColumnTarget::ChannelTxnId,
                                      ColumnTarget::Currency, ColumnTarget::Fee}) {
        if (!inquiry.mapping().isOfRefunds() || target == ColumnTarget::RefundNo || target == ColumnTarget::Currency)
            assignNamed(inquiry, target, target);
    }
    if (inquiry.columnOf(ColumnTarget::Amount))
        chooseRefunds(inquiry, areRefundsElsewhere);
}

} // namespace fenhao
