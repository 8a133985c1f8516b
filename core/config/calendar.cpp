#include "core/config/calendar.h"

#include "core/config/rulehistory.h"

namespace fenhao {

Calendar::Calendar(const ChannelConfig &channel)
    : m_carry(channel.bill.carry)
{
    using namespace std::chrono_literals;
    const std::vector<RulePeriod> periods = periodsOf(channel);
    m_stretches.reserve(periods.size());
    for (const RulePeriod *last = nullptr; const RulePeriod &period : periods) {
        // A day is named for the date on which most of it falls: with a cut-off at 23:00, it starts the evening before.
        m_stretches.push_back({last != nullptr ? last->until : Instant::min(), period.firstDay.value_or(Day::min()),
                               last != nullptr && last->timeZone == period.timeZone ? zone() : Zone(period.timeZone),
                               period.cutOff > 12h ? period.cutOff - 24h : period.cutOff});
        last = &period;
    }
}

Instant Calendar::startOf(Day day) const
{
    const Stretch *own = &m_stretches.back();
    while (own != m_stretches.data() && day < own->firstDay)
        --own;
    return day == own->firstDay ? own->from : std::max(own->from, own->zone.toInstant(day + own->shift));
}

} // namespace fenhao
