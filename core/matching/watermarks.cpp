#include "core/matching/watermarks.h"

#include <algorithm>

namespace fenhao {
namespace {

// The mark is the third latest time among the last eight events, so one or two wrong dates do not move it.
constexpr std::size_t kRecentEvents = 8;
constexpr std::size_t kWitnesses = 3;

bool couldCarry(const FeedCondition &feed, const Watermark &watermark)
{
    const bool fits = feed.config.side.value_or(watermark.side) == watermark.side &&
                      (feed.config.channel.empty() || feed.config.channel == watermark.channel);
    return fits && (!feed.hasDelivered || watermark.feeds.empty());
}

} // namespace

void Watermarks::Channel::hear(Side side, const std::string &feed, Instant now)
{
    Watermark &watermark = m_sides[side];
    watermark.heardAt = now;
    watermark.feeds.insert(feed);
    m_changed = true;
}

void Watermarks::Channel::advance(Side side, Instant eventTime, Instant now)
{
    Watermark &watermark = m_sides[side];
    std::vector<Instant> &recent = watermark.recent;
    if (recent.size() >= kRecentEvents)
        recent.erase(recent.begin(), recent.end() - kRecentEvents + 1);
    recent.push_back(std::min(eventTime, now));
    m_changed = true;
    if (recent.size() < 2 || recent.back() <= watermark.mark)
        return;
    // Each time sinks to its place with no branch, which their order would make a gamble.
    std::array<Instant, kWitnesses> latest;
    latest.fill(Instant::min());
    for (Instant time : recent) {
        for (Instant &kept : latest)
            time = std::min(time, std::exchange(kept, std::max(kept, time)));
    }
    const Instant witnessed = latest[std::min(kWitnesses, recent.size()) - 1];
    watermark.mark = std::max(watermark.mark, std::optional(witnessed));
}

Horizon Watermarks::Channel::horizon(Side side, Duration ttl, std::span<const FeedCondition> feeds, Instant now) const
{
    const Watermark &watermark = m_sides[side];
    Horizon horizon{.mark = watermark.mark, .readToEnd = true};
    Instant quietSince = watermark.heardAt;
    bool hasFeed = false;
    for (const FeedCondition &feed : feeds) {
        const bool carries = watermark.feeds.contains(feed.config.name);
        if (!carries && !couldCarry(feed, watermark))
            continue;
        hasFeed = true;
        quietSince = std::max(quietSince, feed.readableSince);
        if (feed.state != FeedState::Live) {
            horizon.readToEnd = false;
            if (carries)
                horizon.mark.reset();
        }
    }
    horizon.silent = hasFeed && horizon.readToEnd && now > quietSince + ttl;
    return horizon;
}

Watermarks::Watermarks(const std::vector<Watermark> &stored)
{
    for (const Watermark &watermark : stored)
        m_channels[watermark.channel].m_sides[watermark.side] = watermark;
}

Watermarks::Channel &Watermarks::channel(std::string_view name, Instant now)
{
    if (const auto found = m_channels.find(name); found != m_channels.end())
        return found->second;
    Channel &added = m_channels[std::string(name)];
    for (const Side side : allOf<Side>())
        added.m_sides[side] = {.channel = std::string(name), .side = side, .heardAt = now};
    added.m_changed = true;
    return added;
}

std::vector<Watermark> Watermarks::takeChanged()
{
    std::vector<Watermark> changed;
    for (auto &[name, channel] : m_channels) {
        if (std::exchange(channel.m_changed, false))
            changed.insert(changed.end(), channel.m_sides.values.begin(), channel.m_sides.values.end());
    }
    return changed;
}

} // namespace fenhao
