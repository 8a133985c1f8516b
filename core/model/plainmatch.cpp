#include "core/model/plainmatch.h"

#include <algorithm>

namespace fenhao {
namespace {

/// Notes a value that an event may state, and returns whether it fits what earlier events stated.
template <typename T>
bool fits(T &known, const T &stated)
{
    if (known == T())
        known = stated;
    else if (stated != T())
        return known == stated;
    return true;
}

} // namespace

std::optional<PlainMatch> plainMatchOf(std::span<const Event> events, const CompareRules &rules)
{
    PlainMatch match;
    std::string_view anyOrderNo;
    for (const Event &event : events) {
        // Parts, revoking and several orders are for judge() to add up.
        if (event.status == Status::Revoked || (!event.part.empty() && events.size() > 2) ||
            !fits(anyOrderNo, event.orderNo))
            return std::nullopt;
        match.versions[event.side] = std::max(match.versions[event.side], event.version);
    }

    PerSide<Instant> times{{Instant::max(), Instant::max()}};
    const Event *first = nullptr;
    std::optional<std::int64_t> paid;
    std::optional<std::int64_t> discount;
    std::optional<std::int64_t> fee;
    std::string_view channelTxnId;
    for (const Event &event : events) {
        if (event.status != Status::Success || (event.version && event.version != match.versions[event.side]))
            continue;
        first = first != nullptr ? first : &event;
        if (event.currency != first->currency || event.amount != first->amount || !fits(paid, event.paid) ||
            !fits(discount, event.discount) || !fits(fee, event.fee) || !fits(channelTxnId, event.channelTxnId))
            return std::nullopt;
        times[event.side] = std::min(times[event.side], event.time);
        match.fees[event.side] = event.fee.value_or(match.fees[event.side]);
        if (!event.orderNo.empty())
            match.orderNo = event.orderNo;
    }
    const auto [earlier, later] = std::ranges::minmax(times.values);
    if (first == nullptr || later == Instant::max() || later - earlier > rules.timeTolerance)
        return std::nullopt;
    match.time = earlier;
    match.currency = first->currency;
    match.amount = first->amount;
    return match;
}

} // namespace fenhao
