#include "core/closing/plainday.h"

#include "core/model/plainmatch.h"

namespace fenhao {

std::optional<PerSide<const Event *>> PlainDay::countedOf(std::span<const Sighting> sightings) const
{
    PerSide<const Event *> filed{};
    PerSide<const Event *> fed{};
    Instant earliest = Instant::max();
    Instant latest = Instant::min();
    for (const auto &[event, record, way, day] : sightings) {
        // Whether a version overrules an event can differ between the file, the stream and the two together.
        const bool isOverruled = event.version && std::ranges::any_of(sightings, [&own = event](const Sighting &other) {
                                     return other.event.side == own.side && other.event.version > own.version;
                                 });
        if (day != m_context.day || (way != Sighting::Way::Feed && way != Sighting::Way::File))
            return std::nullopt;
        if (way == Sighting::Way::Feed && event.status < Status::Success)
            continue;
        const Event *&place = (way == Sighting::Way::File ? filed : fed)[event.side];
        if (event.status != Status::Success || isOverruled || (place != nullptr && *place != event))
            return std::nullopt;
        place = &event;
        earliest = std::min(earliest, event.time);
        latest = std::max(latest, event.time);
    }
    const auto isMissed = [&](Side side) { return m_context.crossChecked.contains(side) && fed[side] == nullptr; };
    const Event *ours = m_context.withExport ? filed[Side::Business] : fed[Side::Business];
    if (ours == nullptr || filed[Side::Channel] == nullptr ||
        (!m_context.withExport && filed[Side::Business] != nullptr) || isMissed(Side::Business) ||
        isMissed(Side::Channel) || latest - earliest > m_channel.compare.timeTolerance)
        return std::nullopt;
    return PerSide<const Event *>{{ours, filed[Side::Channel]}};
}

bool PlainDay::count(std::span<const Sighting> sightings)
{
    constexpr std::size_t kMostSightings = 8;
    const KeyView key = sightings.front().event.key;
    if (sightings.size() > kMostSightings || !m_context.billed.contains(key.kind()))
        return false;
    const std::optional<PerSide<const Event *>> counted = countedOf(sightings);
    if (!counted)
        return false;
    m_events.clear();
    std::ranges::transform(sightings, std::back_inserter(m_events), &Sighting::event);
    const std::optional<PlainMatch> match = plainMatchOf(m_events, m_channel.compare);
    if (!match)
        return false;

    Account &account = m_accounts[match->currency];
    if (m_channel.bill.feeRate) {
        // A fee that is off the rate needs a line.
        FeeCheck fee;
        if (fee.add(viewOf({(*counted)[Side::Channel], 1}, Side::Channel).value(), key.kind(), m_channel))
            return false;
        account.fees += fee;
    }
    ++m_keys;
    for (const Event *event : counted->values)
        account.sides[event->side].count(key, event->amount, event->fee.value_or(0));
    return true;
}

void PlainDay::addTo(DayFigures &figures, std::map<Currency, FeeCheck> &fees) const
{
    figures.verdicts[Verdict::Matched] += m_keys;
    for (const auto &[currency, account] : m_accounts) {
        for (const Side side : allOf<Side>())
            figures.bridges[currency].sides[side] += account.sides[side];
        fees[currency] += account.fees;
    }
}

} // namespace fenhao
