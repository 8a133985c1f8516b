#include "core/api/values/chargeback.h"

#include <algorithm>

namespace fenhao {

std::map<Key, Money> lossesOf(const Chargebacks &chargebacks)
{
    std::map<Key, Amounts> sums;
    for (const auto &[own, copies] : chargebacks)
        sums[own.key].add({own.amount, own.currency});
    std::map<Key, Money> losses;
    for (const auto &[key, amounts] : sums) {
        if (const Money lowest = std::ranges::min(amounts, {}, &Money::scaled); lowest.minor < 0)
            losses[key] = lowest;
    }
    return losses;
}

} // namespace fenhao
