#pragma once

#include "core/model/verdict.h"

namespace fenhao {

/// A key whose events agree exactly, with all that the totals need of it. It borrows from the events.
struct PlainMatch
{
    Instant time;
    Currency currency;
    std::int64_t amount = 0;
    /// A side that states no fee has zero.
    PerSide<std::int64_t> fees{};
    PerSide<std::optional<std::int64_t>> versions{};
    std::string_view orderNo{};
};

/// Returns the match if each side has a success, and no two that count differ in anything but a tolerated time. judge()
/// then gives `matched` and no delta. This is many times quicker, and nearly all keys pass.
std::optional<PlainMatch> plainMatchOf(std::span<const Event> events, const CompareRules &rules);

/// Whether the key has one success and nothing else, so that its whole row follows from that event.
inline bool isLone(std::span<const Event> events)
{
    return events.size() == 1 && events.front().status == Status::Success && events.front().part.empty();
}

} // namespace fenhao
