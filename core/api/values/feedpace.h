#pragma once

#include "core/api/values/watermark.h"
#include "core/base/instant.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

/// Estimates how far in event time each of a side's feeds has come, so that a key does not become overdue while a slow
/// feed may still bring its record.
///
/// The age of a feed's last event cannot tell a lagging feed from a quiet one. Their deliveries can: a lagging feed
/// delivers old events, and a quiet one delivers few but fresh ones. So a FeedPace keeps the delay of the last five
/// deliveries, and the feed is taken to trail the clock by their median. A feed that pauses far longer than usual
/// counts as stopped, and no longer holds anything back.
namespace fenhao::pace {

/// A watermark is taken from this many of the most recently read events.
inline constexpr std::size_t kRecentEvents = 8;

/// Returns the third latest of `times`, so that one or two wrong dates have no effect, or the earliest if there are
/// fewer than three. `times` must not be empty.
inline Instant witnessedBy(std::span<const Instant> times)
{
    constexpr std::size_t kWitnesses = 3;
    // This insertion sort uses min and max because branches on unordered times would be mispredicted.
    std::array<Instant, kWitnesses> latest;
    latest.fill(Instant::min());
    for (Instant time : times) {
        for (Instant &kept : latest)
            time = std::min(time, std::exchange(kept, std::max(kept, time)));
    }
    return latest[std::min(kWitnesses, times.size()) - 1];
}

/// Records a delivery of new events at `at`. `first` is the first event's time, and `last` has the times of the last
/// few.
void note(FeedPace &pace, Instant at, Instant first, std::span<const Instant> last);

/// Returns the event time up to which the feed has delivered. It is empty if the feed has stopped or has never
/// delivered.
std::optional<Instant> reached(const FeedPace &pace, Duration ttl, Instant now);

/// Whether a feed whose last event is before `front` may be quiet and not behind. A backlog does not show a feed's
/// usual delay, so for its first two deliveries the feed counts as quiet if that gap is at most three of the average
/// pauses between its events.
bool mayBeQuiet(const FeedPace &pace, Instant front);

/// Returns the earliest reached() of a side's feeds. It is empty if all have stopped, or if the side has only one feed,
/// whose progress the watermark already gives.
std::optional<Instant> slowest(const Watermark &watermark, Duration ttl, Instant now);

} // namespace fenhao::pace
