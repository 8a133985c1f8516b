#pragma once

#include "core/closing/examiner.h"
#include "core/closing/feecheck.h"

namespace fenhao {

/// The bulk path of a comparison. It counts the keys of which Examiner would say only that they match: all their events
/// agree, are of the day, and came as they should. Each worker has its own.
class alignas(64) PlainDay
{
public:
    PlainDay(const ChannelConfig &channel, DayContext context)
        : m_channel(channel)
        , m_context(std::move(context))
    {}

    /// Returns false for a key that has to be examined.
    bool count(std::span<const Sighting> sightings);
    std::int64_t keys() const { return m_keys; }
    void addTo(DayFigures &figures, std::map<Currency, FeeCheck> &fees) const;

private:
    struct Account
    {
        PerSide<SideFigures> sides;
        FeeCheck fees;
    };

    /// Returns the one event that the day counts for each side, if nothing is amiss with how the events came.
    std::optional<PerSide<const Event *>> countedOf(std::span<const Sighting> sightings) const;

    const ChannelConfig &m_channel;
    DayContext m_context;
    std::vector<Event> m_events;
    std::int64_t m_keys = 0;
    std::map<Currency, Account> m_accounts;
};

} // namespace fenhao
