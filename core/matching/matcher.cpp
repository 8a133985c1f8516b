#include "core/matching/matcher.h"

#include "core/model/packing.h"

namespace fenhao {
namespace {

constexpr std::size_t kLongestScanBytes = 4096;

FieldSet idsOf(const Event &event)
{
    FieldSet ids;
    if (event.key.isRefund())
        ids.insert(Field::RefundNo);
    if (!event.orderNo.empty())
        ids.insert(Field::OrderNo);
    if (!event.channelTxnId.empty())
        ids.insert(Field::ChannelTxnId);
    return ids;
}

Matcher::Admission compareByScan(const Pool::Entry &entry, const Arrival &arrival)
{
    FieldSet known;
    for (std::string_view rest = entry.facts(); !rest.empty();) {
        const Event earlier = packing::takeFacts(rest, arrival.event.key);
        if (earlier == arrival.event)
            return {.repeat = true};
        known.insert(Field::RefundNo);
        if (earlier.orderNo == arrival.event.orderNo)
            known.insert(Field::OrderNo);
        if (earlier.channelTxnId == arrival.event.channelTxnId)
            known.insert(Field::ChannelTxnId);
    }
    return {.newIds = idsOf(arrival.event) - known};
}

Matcher::Admission compareBySet(Pool::Entry &entry, const Arrival &arrival)
{
    if (!entry.distinctFacts) {
        entry.distinctFacts = std::make_unique<std::unordered_set<std::string>>();
        for (std::string_view rest = entry.facts(); !rest.empty(); rest.remove_prefix(packing::factsSize(rest)))
            entry.distinctFacts->emplace(rest.substr(0, packing::factsSize(rest)));
    }
    return {!entry.distinctFacts->emplace(arrival.packedFacts).second, idsOf(arrival.event)};
}

} // namespace

Matcher::Admission Matcher::admit(const Arrival &arrival)
{
    Pool::Entry *entry = entryFor(arrival);
    const Admission admission =
        entry->packed.size() > kLongestScanBytes ? compareBySet(*entry, arrival) : compareByScan(*entry, arrival);
    if (admission.repeat)
        return admission;

    entry->packed.append(arrival.packedFacts);
    entry->lastRecord = arrival.record;
    entry->arrivedAt = arrival.arrivedAt;
    // A straggler in the same commit as the pairing must not make the pairing look late.
    if (!entry->justPaired)
        entry->streamTime = std::max(entry->streamTime, arrival.streamTime);
    if (arrival.event.status == Status::Success && !entry->succeeded.contains(arrival.event.side)) {
        entry->succeeded.insert(arrival.event.side);
        entry->justPaired = entry->succeeded == kBothSides;
    }
    m_pool.move(entry, Shelf::Changed);
    return admission;
}

RecordNo Matcher::drain(const std::function<Filing(const KeyChange &)> &file, const Pool::Spill &spill)
{
    while (Pool::Entry *changed = m_pool.first(Shelf::Changed)) {
        Pool::Entry &entry = *changed;
        std::string_view rest = entry.packed;
        const KeyView key = packing::takeKey(rest);
        const std::size_t newBytes = entry.packed.size() - entry.committedSize;
        std::size_t committed = 0;
        for (m_events.clear(); !rest.empty(); m_events.push_back(packing::takeFacts(rest, key)))
            committed += rest.size() > newBytes ? 1U : 0U;

        const std::span<const Event> events = m_events;
        const Filing filing =
            file({events.first(committed), events, entry.lastRecord, entry.arrivedAt, entry.streamTime, entry.tracked});
        entry.committedSize = entry.packed.size();
        entry.justPaired = false;
        entry.tracked = entry.tracked || filing.stored;
        m_pool.move(changed, filing.settled ? Shelf::Settled : Shelf::Unsettled);
    }
    return m_pool.makeRoom(spill);
}

Pool::Handle Matcher::entryFor(const Arrival &arrival)
{
    if (Pool::Entry *found = m_pool.find(arrival.hash, arrival.packedKey))
        return found;
    std::string recalled;
    m_recall(arrival.event.key, arrival.hash, recalled);
    Pool::Entry *entry =
        m_pool.add(arrival.hash, arrival.packedKey, recalled.empty() ? Shelf::Changed : Shelf::Settled);
    entry->packed += recalled;
    entry->committedSize = entry->packed.size();
    entry->tracked = !entry->facts().empty();
    for (std::string_view rest = entry->facts(); !rest.empty();) {
        if (const Event event = packing::takeFacts(rest, arrival.event.key); event.status == Status::Success)
            entry->succeeded.insert(event.side);
    }
    return entry;
}

} // namespace fenhao
