#pragma once

#include "core/config/mappings/mapping.h"

namespace fenhao {

class Inquiry;

// Each of these maps a column only where it agrees with the bills, since any other would only make differences.

/// Call this before the rows are paired, as a refund's number tells its row from the payment's.
void chooseRefundNumber(Inquiry &inquiry);
/// Finds how refunds stand among the payments: in rows of their own or, unless another table has them, in a column.
void chooseRefunds(Inquiry &inquiry, bool areElsewhere);
/// Finds the order number, and what tells apart the rows that add up to one payment.
void chooseParts(Inquiry &inquiry);
/// Finds the channel's id, the currency, the fee, the amount paid and the discount.
void chooseComparedColumns(Inquiry &inquiry);

/// How often a column agrees with the bills, among the rows where the two could differ.
struct Agreement
{
    std::int64_t agreeing = 0;
    std::int64_t of = 0;
};

/// The target is one that chooseComparedColumns() maps, the order number, the refund number or the refunds' amount.
Agreement agreementOf(const Inquiry &inquiry, ColumnTarget target, std::size_t column);

} // namespace fenhao
