#include "core/matching/matcher.h"

#include "core/base/assertion.h"
#include "core/base/platform/prefetch.h"
#include "core/model/eventcodec.h"

#include <QtGlobal>

#include <algorithm>
#include <utility>

namespace fenhao {
namespace {

constexpr std::size_t kLongestScanBytes = 4096;
constexpr std::size_t kEntriesAhead = 8;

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

/// Removes the first event from the encoded `facts`, and notes in `admission` whether the arrival repeats it or shares
/// its ids.
void compare(std::string_view &facts, const Arrival &arrival, Matcher::Admission &admission)
{
    admission.repeat = admission.repeat || facts.starts_with(arrival.packedFacts);
    Event earlier;
    eventcodec::takeFactsInto(facts, earlier);
    FieldSet known{Field::RefundNo};
    if (earlier.orderNo == arrival.event.orderNo)
        known.insert(Field::OrderNo);
    if (earlier.channelTxnId == arrival.event.channelTxnId)
        known.insert(Field::ChannelTxnId);
    admission.newIds = admission.newIds - known;
}

Matcher::Admission compareByScan(const Pool::Entry &entry, const Arrival &arrival)
{
    Matcher::Admission admission{.newIds = idsOf(arrival.event)};
    for (std::string_view rest = entry.facts(); !rest.empty();)
        compare(rest, arrival, admission);
    return admission;
}

Matcher::Admission compareBySet(Pool::Entry &entry, const Arrival &arrival)
{
    if (!entry.distinctFacts) {
        entry.distinctFacts = std::make_unique<std::unordered_set<std::string>>();
        for (std::string_view rest = entry.facts(); !rest.empty(); rest.remove_prefix(eventcodec::factsSize(rest)))
            entry.distinctFacts->emplace(rest.substr(0, eventcodec::factsSize(rest)));
    }
    return {!entry.distinctFacts->emplace(arrival.packedFacts).second, idsOf(arrival.event)};
}

void prefetchUncommitted(const UncommittedKeys::Entry &entry)
{
    prefetch(&entry.hash);
    prefetch(&entry.packedFacts);
    prefetch(&entry.events);
}

void prefetchEvents(const UncommittedKeys::Entry &entry)
{
    prefetch(entry.key.data());
    for (const std::string_view facts : entry.facts()) {
        prefetch(&facts.front());
        prefetch(&facts[facts.size() / 2]);
        prefetch(&facts.back());
    }
}

void forEachWithEvents(std::span<const UncommittedKeys::Entry> entries, const auto &visit)
{
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i + 2 * kEntriesAhead < entries.size())
            prefetchUncommitted(entries[i + 2 * kEntriesAhead]);
        if (i + kEntriesAhead < entries.size())
            prefetchEvents(entries[i + kEntriesAhead]);
        if (entries[i].events > 0)
            visit(entries[i]);
    }
}

} // namespace

void Matcher::prefetchEntry(IndexHash hash) const
{
    if (const UncommittedKeys::Entry *uncommitted = m_uncommitted.guess(hash))
        prefetchUncommitted(*uncommitted);
}

void Matcher::prefetchBytes(IndexHash hash) const
{
    if (const UncommittedKeys::Entry *uncommitted = m_uncommitted.guess(hash))
        prefetchEvents(*uncommitted);
}

Matcher::Admission Matcher::admit(const Arrival &arrival)
{
    UncommittedKeys::Entry *uncommitted = m_uncommitted.find(arrival.hash);
    // If neither the uncommitted keys nor the workspace know the hash, the key is new and the pool need not be
    // searched: each key in the pool is in the workspace or shares its hash with an uncommitted key.
    if (uncommitted == nullptr && !m_mayKnow(arrival.hash))
        return admitUncommitted(m_uncommitted.add(arrival.hash, arrival.packedKey), arrival);
    if (uncommitted != nullptr && uncommitted->events > 0 && uncommitted->key == arrival.packedKey) {
        if (uncommitted->events < uncommitted->packedFacts.size())
            return admitUncommitted(*uncommitted, arrival);
        moveToPool(*uncommitted);
        uncommitted->events = 0;
    }
    ++m_revisits;
    if (Pool::Entry *found = m_pool.find(arrival.hash, arrival.packedKey))
        return admitToPool(*found, arrival);

    const Recalled recalled = m_recall(arrival);
    if (recalled.repeat)
        return {.repeat = true};
    if (recalled.facts.empty() && uncommitted == nullptr)
        return admitUncommitted(m_uncommitted.add(arrival.hash, arrival.packedKey), arrival);
    return admitToPool(*restore(arrival, recalled.facts, recalled.rowId), arrival);
}

Matcher::Admission Matcher::admitUncommitted(UncommittedKeys::Entry &entry, const Arrival &arrival)
{
    Admission admission{.newIds = idsOf(arrival.event)};
    for (std::string_view facts : entry.facts())
        compare(facts, arrival, admission);
    if (!admission.repeat) {
        m_loners += entry.events == 0 ? 1 : 0;
        m_loners -= entry.events == 1 ? 1 : 0;
        entry.packedFacts[entry.events++] = arrival.packedFacts;
        entry.trail.extend(arrival);
    }
    return admission;
}

Matcher::Admission Matcher::admitToPool(Pool::Entry &entry, const Arrival &arrival)
{
    const Admission admission =
        entry.packed.size() > kLongestScanBytes ? compareBySet(entry, arrival) : compareByScan(entry, arrival);
    if (!admission.repeat) {
        entry.packed.append(arrival.packedFacts);
        entry.trail.extend(arrival);
        m_pool.move(&entry, Shelf::Changed);
    }
    return admission;
}

Pool::Handle Matcher::moveToPool(const UncommittedKeys::Entry &uncommitted)
{
    Pool::Entry *entry = m_pool.add(uncommitted.hash, uncommitted.key, Shelf::Changed);
    for (const std::string_view facts : uncommitted.facts())
        entry->packed += facts;
    entry->trail = uncommitted.trail;
    return entry;
}

Pool::Handle Matcher::restore(const Arrival &arrival, std::string_view facts, std::int64_t rowId)
{
    Pool::Entry *entry = m_pool.add(arrival.hash, arrival.packedKey, Shelf::Settled);
    entry->packed += facts;
    entry->committedSize = entry->packed.size();
    entry->rowId = rowId;
    while (!facts.empty()) {
        if (const Event event = eventcodec::takeFacts(facts, arrival.event.key); event.status == Status::Success)
            entry->trail.succeeded.insert(event.side);
    }
    return entry;
}

RecordNo Matcher::drain(const File &file, const Pool::Spill &spill)
{
    fileChanged(file);
    fileUncommitted(file);
    m_revisits = 0;
    // Unsettled keys are evicted in the order of their last records, so that one record number says which have left
    // memory.
    std::ranges::sort(m_unsettled, {}, [](Pool::Handle entry) { return entry->trail.lastRecord; });
    for (Pool::Entry *entry : std::exchange(m_unsettled, {}))
        m_pool.move(entry, Shelf::Unsettled);
    return m_pool.makeRoom(spill);
}

void Matcher::fileChanged(const File &file)
{
    while (Pool::Entry *entry = m_pool.first(Shelf::Changed)) {
        std::string_view rest = entry->packed;
        const KeyView key = eventcodec::takeKey(rest);
        const std::size_t newBytes = entry->packed.size() - entry->committedSize;
        std::size_t committed = 0;
        for (m_events.clear(); !rest.empty(); m_events.push_back(eventcodec::takeFacts(rest, key)))
            committed += rest.size() > newBytes ? 1U : 0U;

        const std::span<const Event> events = m_events;
        const Trail &trail = entry->trail;
        shelve(*entry, file({events.first(committed), events, entry->hash, trail.lastRecord, trail.arrivedAt,
                             trail.streamTime, entry->rowId}));
    }
}

KeyChange Matcher::changeOf(const UncommittedKeys::Entry &entry)
{
    m_events.resize(entry.events);
    for (std::size_t event = 0; event < entry.events; ++event) {
        std::string_view key = entry.key;
        std::string_view facts = entry.packedFacts[event];
        m_events[event].key = eventcodec::takeKey(key);
        eventcodec::takeFactsInto(facts, m_events[event]);
    }
    const Trail &trail = entry.trail;
    return {{}, m_events, entry.hash, trail.lastRecord, trail.arrivedAt, trail.streamTime};
}

void Matcher::settleUncommitted(const Settle &settle)
{
    forEachWithEvents(m_uncommitted.entries(), [&](const UncommittedKeys::Entry &entry) {
        if (!settle(changeOf(entry)))
            m_unfiled.push_back(entry);
    });
    // A row's id is its last record, and a table takes rows fastest in the order of their ids.
    std::ranges::sort(m_unfiled, {}, [](const UncommittedKeys::Entry &entry) { return entry.trail.lastRecord; });
    m_uncommitted.clear();
    m_loners = 0;
}

void Matcher::fileUncommitted(const File &file)
{
    assertThat(m_uncommitted.entries().empty(), "the new keys are settled before the rest are filed");
    forEachWithEvents(m_unfiled, [&](const UncommittedKeys::Entry &entry) {
        if (const Filing filing = file(changeOf(entry)); filing.rowId != 0)
            shelve(*moveToPool(entry), filing);
    });
    m_unfiled.clear();
}

void Matcher::shelve(Pool::Entry &entry, const Filing &filing)
{
    entry.committedSize = entry.packed.size();
    entry.trail.justPaired = false;
    entry.rowId = filing.rowId;
    m_pool.move(&entry, Shelf::Settled);
    if (!filing.settled)
        m_unsettled.push_back(&entry);
}

} // namespace fenhao
