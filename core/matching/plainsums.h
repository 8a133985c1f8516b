#pragma once

#include "core/api/values/totals.h"
#include "core/config/rulebook.h"

namespace fenhao {

/// Adds up plain matches and lone keys as Totals would, without judging them or making their rows. It is for one
/// channel, and one thread at a time.
class PlainSums
{
public:
    PlainSums(std::string_view channel, const Config &config)
        : m_channel(channel)
        , m_rules(config.channel(channel))
        , m_calendar(config.channel(channel))
    {}

    std::optional<PlainMatch> matchOf(std::span<const Event> events) const { return plainMatchOf(events, m_rules); }
    Day dayOf(Instant time) const { return m_calendar.dayOf(time); }

    /// The match counts as prompt, and the lone key as waiting. A `sign` of -1 takes either out again.
    void countMatch(KeyView key, const PlainMatch &match, Day day, int sign = 1);
    void countLone(const Event &event, Day day, int sign = 1);

    /// Adds what has been counted to `totals`, and starts again from nothing.
    void moveTo(Totals &totals);

private:
    struct Account
    {
        PairSums pairs;
        /// The lone keys, by the side that has their event.
        PerSide<SideFigures> money;
        PerSide<Tally> tallies;
    };

    std::string m_channel;
    ChannelConfig m_rules;
    Calendar m_calendar;
    std::map<std::pair<Day, Currency>, Account> m_accounts;
};

} // namespace fenhao
