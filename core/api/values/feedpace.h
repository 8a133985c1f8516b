#pragma once

#include "core/api/values/watermark.h"
#include "core/base/instant.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

/// How far in event time one of a side's feeds has come. A feed that is behind sends old events, and one that is merely
/// quiet sends few, so it is judged by how late its deliveries are and not by how old its last event is.
namespace fenhao::pace {

/// How many of the latest events a mark is taken from.
inline constexpr std::size_t kRecentEvents = 8;

/// The third latest of some times, so that one or two wrong dates do not move it. There has to be at least one.
inline Instant witnessedBy(std::span<const Instant> times)
{
    constexpr std::size_t kWitnesses = 3;
    // Each time sinks to its place with no branch, which their order would make a gamble.
    std::array<Instant, kWitnesses> latest;
    latest.fill(Instant::min());
    for (Instant time : times) {
        for (Instant &kept : latest)
            time = std::min(time, std::exchange(kept, std::max(kept, time)));
    }
    return latest[std::min(kWitnesses, times.size()) - 1];
}

/// New events came at `at`. `first` is the time of the first of them, and `last` has those of the last few.
void note(FeedPace &pace, Instant at, Instant first, std::span<const Instant> last);

/// The event time up to which the feed has delivered. Empty once it has stopped, when nobody waits for it any more.
std::optional<Instant> reached(const FeedPace &pace, Duration ttl, Instant now);

/// A backlog does not show how late its events were. Until the feed has delivered a few times more, it may be merely
/// quiet if the stretch from its last event to `front` is no longer than a few of the pauses between its events.
bool mayBeQuiet(const FeedPace &pace, Instant front);

/// What reached() gives for the slowest of a side's feeds. Empty for a side with one feed, whose own mark says it all.
std::optional<Instant> slowest(const Watermark &watermark, Duration ttl, Instant now);

} // namespace fenhao::pace
