#include "core/matching/watermarks.h"

#include "core/api/values/feedpace.h"

#include <algorithm>

namespace fenhao {
namespace {

bool couldCarry(const FeedCondition &feed, const Watermark &watermark)
{
    const bool fits = feed.config.side.value_or(watermark.side) == watermark.side &&
                      (feed.config.channel.empty() || feed.config.channel == watermark.channel);
    return fits && (!feed.hasDelivered || watermark.feeds.empty());
}

} // namespace

void Watermarks::Channel::hear(Side side, const std::string &feed, Instant now)
{
    endRun(side);
    m_runs[side].feed = feed;
    Watermark &watermark = m_sides[side];
    watermark.heardAt = now;
    watermark.feeds.insert(feed);
    m_changed = true;
}

void Watermarks::Channel::advance(Side side, Instant eventTime, Instant now)
{
    Watermark &watermark = m_sides[side];
    std::vector<Instant> &recent = watermark.recent;
    if (recent.size() >= pace::kRecentEvents)
        recent.erase(recent.begin(), recent.end() - pace::kRecentEvents + 1);
    recent.push_back(std::min(eventTime, now));
    if (m_runs[side].events++ == 0)
        m_runs[side].first = recent.back();
    m_changed = true;
    if (recent.size() >= 2 && recent.back() > watermark.mark)
        watermark.mark = std::max(watermark.mark, std::optional(pace::witnessedBy(recent)));
}

void Watermarks::Channel::endRun(Side side)
{
    Watermark &watermark = m_sides[side];
    Run &run = m_runs[side];
    if (const std::size_t count = std::min(std::exchange(run.events, 0), watermark.recent.size()); count > 0)
        pace::note(watermark.paces[run.feed], watermark.heardAt, run.first, std::span(watermark.recent).last(count));
}

Horizon Watermarks::Channel::horizon(Side side, Duration ttl, std::span<const FeedCondition> feeds, Instant now) const
{
    const Watermark &watermark = m_sides[side];
    Horizon horizon{.mark = watermark.mark, .readToEnd = true};
    if (const std::optional<Instant> slowest = pace::slowest(watermark, ttl, now))
        horizon.mark = std::min(horizon.mark, slowest);
    Instant quietSince = watermark.heardAt;
    bool hasFeed = false;
    for (const FeedCondition &feed : feeds) {
        const bool carries = watermark.feeds.contains(feed.config.name);
        if (!carries && !couldCarry(feed, watermark))
            continue;
        hasFeed = true;
        // A readableSince in the future means that the clock has been set back, and is ignored.
        if (feed.readableSince <= now)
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

void Watermarks::rewind(Instant now)
{
    const auto isAhead = [now](Instant time) { return time > now; };
    for (auto &[name, channel] : m_channels) {
        channel.m_changed = true;
        for (const Side side : allOf<Side>()) {
            channel.endRun(side);
            Watermark &watermark = channel.m_sides[side];
            watermark.heardAt = std::min(watermark.heardAt, now);
            std::erase_if(watermark.recent, isAhead);
            if (watermark.mark > now)
                watermark.mark =
                    watermark.recent.size() < 2 ? std::nullopt : std::optional(pace::witnessedBy(watermark.recent));
            for (auto &[feed, own] : watermark.paces) {
                std::erase_if(own.recent, isAhead);
                std::erase_if(own.deliveries, [now](const FeedPace::Delivery &delivery) { return delivery.at > now; });
            }
        }
    }
}

void Watermarks::keepFeedsOf(const Config &config)
{
    for (auto &[name, channel] : m_channels) {
        for (Watermark &watermark : channel.m_sides.values) {
            const auto isGone = [&config](const auto &own) { return config.feed(own.first) == nullptr; };
            channel.m_changed = std::erase_if(watermark.paces, isGone) > 0 || channel.m_changed;
        }
    }
}

std::vector<Watermark> Watermarks::takeChanged()
{
    std::vector<Watermark> changed;
    for (auto &[name, channel] : m_channels) {
        if (!std::exchange(channel.m_changed, false))
            continue;
        for (const Side side : allOf<Side>()) {
            channel.endRun(side);
            changed.push_back(channel.m_sides[side]);
        }
    }
    return changed;
}

} // namespace fenhao
