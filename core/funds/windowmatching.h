#pragma once

#include "core/base/instant.h"

#include <span>
#include <vector>

namespace fenhao {

/// The days on which a payout's bank line may fall.
struct PayoutWindow
{
    Day first{};
    Day last{};
};

/// Pairs payouts with bank lines of the same amount, and returns the places of each pair. It leaves out every payout
/// and line that some other pairing, with as many pairs, would leave over. `lines` has each line's day, in order.
std::vector<std::pair<std::size_t, std::size_t>> certainPairs(std::span<const PayoutWindow> payouts,
                                                              std::span<const Day> lines);

} // namespace fenhao
