#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/model/vocabulary.h"

#include <map>

namespace fenhao {

/// Counts of keys, or changes to them. A waiting key is neither agreed nor differing.
struct KeyCounts
{
    std::int64_t agreed = 0;
    std::int64_t differing = 0;
    std::int64_t waiting = 0;
    std::int64_t rechecking = 0;

    void count(Verdict verdict, Stage stage, std::int64_t keys);
    KeyCounts &operator+=(const KeyCounts &other);
    bool operator==(const KeyCounts &) const = default;
};

/// What changed for a channel in a span of time. Spans add up.
struct Activity
{
    std::int64_t records = 0;
    KeyCounts keys;
    /// How long after their events the channel's records arrived.
    DelayHistogram delays;

    Activity &operator+=(const Activity &other);
};

struct TrendPoint
{
    /// This is the end of the point's span.
    Instant at;
    std::int64_t records = 0;
    /// Keys that came to agree or went overdue in the last twelve spans; one span alone would be noise.
    std::int64_t agreed = 0;
    std::int64_t overdue = 0;
    /// The depth of the pool and of the recheck queue.
    std::int64_t waiting = 0;
    std::int64_t rechecking = 0;
    std::optional<Duration> medianDelay;
    std::optional<Duration> p95Delay;
};

/// The recent past, in spans of equal length. The span that is still running is left out.
struct Trends
{
    Duration span{};
    std::vector<TrendPoint> points;
    /// Each channel's last twelve spans.
    std::map<std::string, Activity> recent;
    Duration recentLength{};
};

} // namespace fenhao
