#pragma once

#include "core/base/zone.h"
#include "core/config/config.h"

namespace fenhao {

/// A channel's days, which run from one cut-off to the next in its zone. One thread at a time.
class Calendar
{
public:
    /// A day is named for the date on which most of it falls: with a cut-off at 23:00, it starts the evening before.
    explicit Calendar(const ChannelConfig &channel)
        : m_zone(channel.timeZone)
        , m_shift(channel.bill.cutOff > std::chrono::hours(12) ? channel.bill.cutOff - std::chrono::hours(24)
                                                               : channel.bill.cutOff)
        , m_carry(channel.bill.carry)
    {}

    const Zone &zone() const { return m_zone; }
    Day dayOf(Instant instant) const
    {
        return std::chrono::floor<std::chrono::days>(m_zone.toLocal(instant) - m_shift);
    }
    Instant startOf(Day day) const { return m_zone.toInstant(day + m_shift); }
    Instant endOf(Day day) const { return startOf(day + std::chrono::days(1)); }

    /// Returns whether `instant` is so near the cut-off that starts `day` that the other side's clock may have put the
    /// record in the neighbouring day.
    bool isNearStart(Instant instant, Day day) const { return std::chrono::abs(instant - startOf(day)) <= m_carry; }
    bool isNearEnd(Instant instant, Day day) const { return isNearStart(instant, day + std::chrono::days(1)); }
    bool isNearCutOff(Instant instant) const { return dayOf(instant - m_carry) != dayOf(instant + m_carry); }

private:
    Zone m_zone;
    Duration m_shift;
    Duration m_carry;
};

} // namespace fenhao
