#include "core/funds/windowmatching.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

namespace fenhao {

namespace {

using Partners = std::vector<std::optional<std::size_t>>;

/// Marks each member of one side that could be left over: one with no partner, and any whose partner such a one could
/// take instead.
std::vector<bool> dispensable(const Partners &own, const Partners &others, const auto &canPair)
{
    std::vector<bool> marked(own.size());
    std::vector<std::size_t> due;
    for (std::size_t place = 0; place < own.size(); ++place) {
        if (!own[place])
            due.push_back(place);
    }
    while (!due.empty()) {
        const std::size_t place = due.back();
        due.pop_back();
        for (std::size_t other = 0; other < others.size(); ++other) {
            if (others[other] && !marked[*others[other]] && canPair(place, other)) {
                marked[*others[other]] = true;
                due.push_back(*others[other]);
            }
        }
    }
    return marked;
}

} // namespace

std::vector<std::pair<std::size_t, std::size_t>> certainPairs(std::span<const PayoutWindow> payouts,
                                                              std::span<const Day> lines)
{
    // Giving each payout the earliest free line, in the order in which their windows end, makes the most pairs.
    std::vector<std::size_t> order(payouts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [payouts](std::size_t place) { return payouts[place].last; });
    std::set<std::pair<Day, std::size_t>> free;
    for (std::size_t line = 0; line < lines.size(); ++line)
        free.emplace(lines[line], line);
    Partners lineOf(payouts.size());
    Partners payoutOf(lines.size());
    for (const std::size_t payout : order) {
        if (const auto own = free.lower_bound({payouts[payout].first, 0});
            own != free.end() && own->first <= payouts[payout].last) {
            lineOf[payout] = own->second;
            payoutOf[own->second] = payout;
            free.erase(own);
        }
    }
    const auto fits = [&](std::size_t payout, std::size_t line) {
        return lines[line] >= payouts[payout].first && lines[line] <= payouts[payout].last;
    };
    const std::vector<bool> loosePayouts = dispensable(lineOf, payoutOf, fits);
    const std::vector<bool> looseLines =
        dispensable(payoutOf, lineOf, [&fits](std::size_t line, std::size_t payout) { return fits(payout, line); });
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t payout = 0; payout < payouts.size(); ++payout) {
        if (lineOf[payout] && !loosePayouts[payout] && !looseLines[*lineOf[payout]])
            pairs.emplace_back(payout, *lineOf[payout]);
    }
    return pairs;
}

} // namespace fenhao
