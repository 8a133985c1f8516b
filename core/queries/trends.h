#pragma once

#include "core/store/tables/activitytable.h"

#include <map>

namespace fenhao {

class Workspace;

struct TrendPoint
{
    /// The end of its span.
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

/// Inside a transaction. An empty `channel` is all of them.
Trends readTrends(Workspace &workspace, const std::string &channel, Duration length, Instant now);

} // namespace fenhao
