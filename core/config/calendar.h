#pragma once

#include "core/base/zone.h"
#include "core/config/config.h"

namespace fenhao {

/// A channel's days, which run from one cut-off to the next in its zone. One thread at a time.
class Calendar
{
public:
    explicit Calendar(const ChannelConfig &channel);

    const Zone &zone() const { return m_stretches.back().zone; }
    Day dayOf(Instant instant) const
    {
        const Stretch *own = &m_stretches.back();
        while (instant < own->from)
            --own;
        return own->dayOf(instant);
    }
    Instant startOf(Day day) const;
    Instant endOf(Day day) const { return startOf(day + std::chrono::days(1)); }

    /// Returns whether `instant` is so near the cut-off that starts `day` that the other side's clock may have put the
    /// record in the neighbouring day.
    bool isNearStart(Instant instant, Day day) const { return std::chrono::abs(instant - startOf(day)) <= m_carry; }
    bool isNearEnd(Instant instant, Day day) const { return isNearStart(instant, day + std::chrono::days(1)); }
    bool isNearCutOff(Instant instant) const { return dayOf(instant - m_carry) != dayOf(instant + m_carry); }

private:
    /// A stretch of time with one zone and cut-off.
    struct Stretch
    {
        Instant from;
        Day firstDay;
        Zone zone;
        Duration shift;

        Day dayOf(Instant instant) const
        {
            return std::max(firstDay, Day(std::chrono::floor<std::chrono::days>(zone.toLocal(instant) - shift)));
        }
    };

    /// They are in order of time, and the first has no beginning.
    std::vector<Stretch> m_stretches;
    Duration m_carry;
};

} // namespace fenhao
