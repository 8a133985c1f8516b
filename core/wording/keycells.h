#pragma once

#include "core/api/values/keyrow.h"
#include "core/wording/cell.h"

#include <QCoreApplication>

namespace fenhao {

/// The cells that lists of keys have in common.
class KeyCells
{
    Q_DECLARE_TR_FUNCTIONS(KeyCells)

public:
    /// A refund's own number, or a payment's.
    static Cell number(const Key &key);
    static Cell channel(const Key &key);
    static Cell stage(const KeyRow &row);
    static Cell delta(const Outcome &outcome);
    /// Returns a side's money, worked out from the larger side's amount and the delta. It is a dash where those do not
    /// tell.
    static Cell moneyOf(Side side, Verdict verdict, const Money &amount, const std::optional<Money> &delta);
    /// Returns the number of the next recheck, such as `2 of 3`.
    static QString attempt(const KeyRow &row, std::size_t attempts);
};

} // namespace fenhao
