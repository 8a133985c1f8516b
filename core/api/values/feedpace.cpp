#include "core/api/values/feedpace.h"

#include <algorithm>
#include <utility>

namespace fenhao::pace {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kDeliveriesKept = 5;
/// A large delivery is read in pieces, which count as one.
constexpr Duration kOneDelivery = 1s;
/// A feed has stopped once it is quiet for this many of its longest recent pauses, and for the TTL.
constexpr int kPausesForgiven = 3;
constexpr Duration kLongestWait = 3h;

template <typename T>
void keepLast(std::vector<T> &items, std::size_t count)
{
    items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(count, items.size())));
}

} // namespace

void note(FeedPace &pace, Instant at, Instant first, std::span<const Instant> last)
{
    pace.recent.insert(pace.recent.end(), last.begin(), last.end());
    keepLast(pace.recent, kRecentEvents);
    if (pace.deliveries.empty() || at - pace.deliveries.back().at >= kOneDelivery)
        pace.deliveries.push_back({at, at - first});
    keepLast(pace.deliveries, kDeliveriesKept);
}

std::optional<Instant> reached(const FeedPace &pace, Duration ttl, Instant now)
{
    if (pace.deliveries.empty() || pace.recent.empty())
        return std::nullopt;
    std::vector<Duration> delays;
    Duration longestPause{};
    Instant lastAt = pace.deliveries.front().at;
    for (const FeedPace::Delivery &delivery : pace.deliveries) {
        delays.push_back(delivery.delay);
        longestPause = std::max(longestPause, delivery.at - std::exchange(lastAt, delivery.at));
    }
    if (now - lastAt > std::max(ttl, std::min(kPausesForgiven * longestPause, kLongestWait)))
        return std::nullopt;
    // Between deliveries the feed is taken to trail the clock by its median delay.
    std::ranges::sort(delays);
    return std::max(witnessedBy(pace.recent), now - delays[(delays.size() - 1) / 2]);
}

bool mayBeQuiet(const FeedPace &pace, Instant front)
{
    if (pace.deliveries.size() > kDeliveriesKept / 2)
        return false;
    if (pace.recent.size() < 2)
        return true;
    const auto [earliest, latest] = std::ranges::minmax(pace.recent);
    return front - latest <= kPausesForgiven * (latest - earliest) / (std::ssize(pace.recent) - 1);
}

std::optional<Instant> slowest(const Watermark &watermark, Duration ttl, Instant now)
{
    std::optional<Instant> least;
    if (watermark.feeds.size() < 2)
        return least;
    for (const auto &[feed, pace] : watermark.paces) {
        if (const std::optional<Instant> own = reached(pace, ttl, now))
            least = std::min(*own, least.value_or(*own));
    }
    return least;
}

} // namespace fenhao::pace
