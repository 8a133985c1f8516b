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
    /// Since when the feed has been readable without a break. Time before that does not count as silence.
    Instant readableSince;
    bool hasDelivered = false;
};

/// How far a side has come, for deciding what is overdue.
struct Horizon
{
    /// The side's watermark, held back to the slowest feed that is still delivering. It is empty while a feed that
    /// carries the side is not live, as a missing record may well be in that feed.
    std::optional<Instant> mark;
    /// Every feed that could carry the side is read to its end.
    bool readToEnd = false;
    /// The side is read to its end and has delivered nothing for the TTL.
    bool silent = false;
};

/// Tracks how far in event time each side of each channel has come. A key is overdue when the watermark of the side
/// that it waits for has passed the end of its TTL, so a feed that lags does not make keys overdue.
///
/// A watermark is the third latest of the side's last eight event times, each capped at its arrival time, so one or two
/// wrong dates cannot move it. It goes back only when the clock does. Where several feeds carry a side, the fastest
/// would set it, so horizon() holds it back to the slowest (see feedpace.h).
///
/// The class has no clock and does no I/O: the caller passes the time, and stores what takeChanged() returns.
class Watermarks
{
public:
    class Channel
    {
    public:
        const Watermark &side(Side side) const { return m_sides[side]; }

        /// Notes that `feed` delivered a readable record, which ends a silence even if it is a repeat. The calls of
        /// advance() that follow for this side are credited to that feed.
        void hear(Side side, const std::string &feed, Instant now);
        /// Notes the time of an event that is not a repeat. One event alone never moves the watermark.
        void advance(Side side, Instant eventTime, Instant now);

        Horizon horizon(Side side, Duration ttl, std::span<const FeedCondition> feeds, Instant now) const;

    private:
        friend class Watermarks;

        /// The events since the last call of hear(). They are added to their feed's pace together, to keep advance()
        /// cheap.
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

    /// Returns the channel, and adds it if it is new. Silence on a new channel's sides is measured from `now`.
    Channel &channel(std::string_view name, Instant now);
    const std::map<std::string, Channel, std::less<>> &channels() const { return m_channels; }

    /// Forgets every time later than `now`, after the clock was set back.
    void rewind(Instant now);
    /// Drops the pace of each feed that is not in `config`, so that it no longer holds a horizon back.
    void keepFeedsOf(const Config &config);

    /// Returns the watermarks that changed since the last call, for storing. It also brings the feeds' paces up to
    /// date, so call it before horizon().
    std::vector<Watermark> takeChanged();

private:
    std::map<std::string, Channel, std::less<>> m_channels;
};

} // namespace fenhao
