#pragma once

#include "core/config/config.h"
#include "core/store/tables/feedtable.h"
#include "core/store/tables/watermarktable.h"

#include <span>

namespace fenhao {

/// What the watermarks need to know of a feed.
struct FeedCondition
{
    FeedConfig config;
    FeedState state = FeedState::CatchingUp;
    /// Since when it has been readable without a break. Silence before that says nothing.
    Instant readableSince;
    bool hasDelivered = false;
};

/// How far a side has come, for deciding what is overdue.
struct Horizon
{
    /// It is no later than the slowest live feed has come. Empty while a feed that carries the side cannot be read:
    /// what is missing may well be in it.
    std::optional<Instant> mark;
    /// Every feed that could carry the side is read to its end.
    bool readToEnd = false;
    /// It has also been quiet for the TTL.
    bool silent = false;
};

/// Event time, for each channel and side. It has no clock of its own.
class Watermarks
{
public:
    class Channel
    {
    public:
        const Watermark &side(Side side) const { return m_sides[side]; }

        /// Any readable record breaks a silence, even a repeat. The side's next events are taken to be this feed's.
        void hear(Side side, const std::string &feed, Instant now);
        /// Only news moves the mark, and no single event does.
        void advance(Side side, Instant eventTime, Instant now);

        Horizon horizon(Side side, Duration ttl, std::span<const FeedCondition> feeds, Instant now) const;

    private:
        friend class Watermarks;

        /// The events since the last call of hear(). They are booked to their feed together, to keep advance() short.
        struct Run
        {
            std::string feed;
            Instant first;
            std::size_t events = 0;
        };

        void endRun(Side side);

        PerSide<Watermark> m_sides;
        PerSide<Run> m_runs;
        bool m_changed = false;
    };

    explicit Watermarks(const std::vector<Watermark> &stored);

    /// Both sides of a new channel start their quiet time at `now`.
    Channel &channel(std::string_view name, Instant now);
    const std::map<std::string, Channel, std::less<>> &channels() const { return m_channels; }

    /// The clock was set back to `now`. Forgets whatever lies after that.
    void rewind(Instant now);
    /// Nobody waits any more for a feed that is not in `config`.
    void keepFeedsOf(const Config &config);

    /// The feeds' paces are up to date only after this.
    std::vector<Watermark> takeChanged();

private:
    std::map<std::string, Channel, std::less<>> m_channels;
};

} // namespace fenhao
