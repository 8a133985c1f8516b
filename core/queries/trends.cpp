#include "core/queries/trends.h"

#include "core/queries/summary.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr std::size_t kRecentSpans = 12;

TrendPoint pointAt(std::span<const Activity> spans, std::size_t index)
{
    const Activity &own = spans[index];
    TrendPoint point;
    point.records = own.records;
    point.medianDelay = own.delays.percentile(50);
    point.p95Delay = own.delays.percentile(95);
    for (std::size_t back = 0; back < kRecentSpans && back <= index; ++back) {
        point.agreed += spans[index - back].keys.agreed;
        point.overdue += spans[index - back].keys.differing;
    }
    point.agreed = std::max<std::int64_t>(0, point.agreed);
    point.overdue = std::max<std::int64_t>(0, point.overdue);
    return point;
}

} // namespace

Trends readTrends(Workspace &workspace, const std::string &channel, Duration length, Instant now)
{
    length = std::clamp<Duration>(length, {}, std::chrono::days(31));
    Trends trends;
    trends.span = length <= ActivityTable::kFineHistory ? ActivityTable::kFineSpan : ActivityTable::kCoarseSpan;
    const Instant end = now - now.time_since_epoch() % trends.span;
    const Instant from = end - length;
    const Instant recentFrom = end - trends.span * static_cast<std::int64_t>(kRecentSpans);

    // Past depths are worked back from the present one, so the chart always ends on the figure that the tallies give.
    KeyCounts level = summarize(workspace.totalsTable().read({.channel = channel})).keys();
    std::vector<Activity> spans(static_cast<std::size_t>(length / trends.span));
    Instant firstActive = end;
    workspace.activity().forEach(trends.span, from,
                                 [&](Instant start, const std::string &name, const Activity &activity) {
                                     if (!channel.empty() && name != channel)
                                         return;
                                     level.waiting -= activity.keys.waiting;
                                     level.rechecking -= activity.keys.rechecking;
                                     if (start >= end)
                                         return;
                                     firstActive = std::min(firstActive, start);
                                     spans.at(static_cast<std::size_t>((start - from) / trends.span)) += activity;
                                     if (start >= recentFrom)
                                         trends.recent[name] += activity;
                                 });
    trends.recentLength = end - std::max(recentFrom, firstActive);

    for (std::size_t index = 0; index < spans.size(); ++index) {
        level += spans[index].keys;
        TrendPoint point = pointAt(spans, index);
        point.at = from + trends.span * static_cast<std::int64_t>(index + 1);
        point.waiting = level.waiting;
        point.rechecking = level.rechecking;
        trends.points.push_back(point);
    }
    return trends;
}

} // namespace fenhao
