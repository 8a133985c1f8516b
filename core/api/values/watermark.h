#pragma once

#include "core/base/instant.h"
#include "core/model/vocabulary.h"

#include <map>
#include <set>
#include <string>

namespace fenhao {

/// What one feed has lately delivered for one side of one channel. Repeats do not count.
struct FeedPace
{
    struct Delivery
    {
        Instant at;
        /// How old its first event was.
        Duration delay;
    };

    /// `recent` and `deliveries` both have the oldest first.
    std::vector<Instant> recent{};
    std::vector<Delivery> deliveries{};
};

/// How far in event time one side of one channel has come.
struct Watermark
{
    std::string channel;
    Side side = Side::Business;
    std::optional<Instant> mark{};
    /// When its last record was read, by the wall clock.
    Instant heardAt{};
    /// The times of its latest events, oldest first.
    std::vector<Instant> recent{};
    /// The feeds that have carried it.
    std::set<std::string, std::less<>> feeds{};
    /// The paces are keyed by the feed's name.
    std::map<std::string, FeedPace, std::less<>> paces{};
};

} // namespace fenhao
