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

Matcher::Admission compareByScan(std::string_view facts, const Arrival &arrival)
{
    Matcher::Admission admission{.newIds = idsOf(arrival.event)};
    while (!facts.empty())
        compare(facts, arrival, admission);
    return admission;
}

SideSet succeededIn(std::string_view facts)
{
    SideSet sides;
    for (Event event; !facts.empty();) {
        eventcodec::takeFactsInto(facts, event);
        if (event.status == Status::Success)
            sides.insert(event.side);
    }
    return sides;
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
    if (Pool::Entry *found = m_pool.find(arrival.hash, arrival.packedKey))
        return admitToPool(*found, arrival);

    Recalled recalled = m_recall(arrival);
    if (uncommitted != nullptr || recalled.facts.size() > kLongestScanBytes)
        return admitToPool(*restore(arrival.hash, arrival.packedKey, recalled), arrival);
    if (recalled.facts.empty())
        return admitUncommitted(m_uncommitted.add(arrival.hash, arrival.packedKey), arrival);
    return admitRecalled(std::move(recalled), arrival);
}

bool Matcher::isInMemory(IndexHash hash, std::string_view packedKey)
{
    return m_uncommitted.find(hash) != nullptr || m_pool.find(hash, packedKey) != nullptr;
}

Matcher::Admission Matcher::admitRecalled(Recalled recalled, const Arrival &arrival)
{
    const Admission admission = compareByScan(recalled.facts, arrival);
    if (admission.repeat)
        return admission;
    m_slow += recalled.rowId != 0 && !recalled.unlisted ? 1 : 0;
    UncommittedKeys::Entry &entry = m_uncommitted.add(arrival.hash, arrival.packedKey);
    entry.trail.succeeded = succeededIn(recalled.facts);
    entry.recalled = &m_recalled.emplace_back(std::move(recalled));
    entry.packedFacts[entry.events++] = arrival.packedFacts;
    entry.trail.extend(arrival);
    return admission;
}

Matcher::Admission Matcher::admitUncommitted(UncommittedKeys::Entry &entry, const Arrival &arrival)
{
    Admission admission =
        compareByScan(entry.recalled != nullptr ? entry.recalled->facts : std::string_view(), arrival);
    for (std::string_view facts : entry.facts())
        compare(facts, arrival, admission);
    if (admission.repeat)
        return admission;
    if (entry.events == 0)
        ++(arrival.event.status == Status::Success ? m_loners : m_slow);
    else if (entry.events == 1 && entry.recalled == nullptr)
        --(entry.trail.succeeded.empty() ? m_slow : m_loners);
    entry.packedFacts[entry.events++] = arrival.packedFacts;
    entry.trail.extend(arrival);
    return admission;
}

Matcher::Admission Matcher::admitToPool(Pool::Entry &entry, const Arrival &arrival)
{
    const Admission admission =
        entry.packed.size() > kLongestScanBytes ? compareBySet(entry, arrival) : compareByScan(entry.facts(), arrival);
    if (!admission.repeat) {
        ++m_slow;
        entry.packed.append(arrival.packedFacts);
        entry.trail.extend(arrival);
        m_pool.move(&entry, Shelf::Changed);
    }
    return admission;
}

Pool::Handle Matcher::moveToPool(const UncommittedKeys::Entry &uncommitted)
{
    Pool::Entry *entry = restore(uncommitted.hash, uncommitted.key,
                                 uncommitted.recalled != nullptr ? *uncommitted.recalled : Recalled());
    m_pool.move(entry, Shelf::Changed);
    for (const std::string_view facts : uncommitted.facts())
        entry->packed += facts;
    entry->trail = uncommitted.trail;
    return entry;
}

Pool::Handle Matcher::restore(IndexHash hash, std::string_view packedKey, const Recalled &recalled)
{
    Pool::Entry *entry = m_pool.add(hash, packedKey, Shelf::Settled);
    entry->packed += recalled.facts;
    entry->committedSize = entry->packed.size();
    entry->rowId = recalled.rowId;
    entry->trail.succeeded = succeededIn(recalled.facts);
    return entry;
}

RecordNo Matcher::drain(const File &file, const Pool::Spill &spill)
{
    fileChanged(file);
    fileUncommitted(file);
    m_slow = 0;
    m_recalled.clear();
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
    std::string_view packedKey = entry.key;
    const KeyView key = eventcodec::takeKey(packedKey);
    std::size_t count = 0;
    const auto decode = [&](std::string_view &facts) {
        if (count == m_events.size())
            m_events.emplace_back();
        m_events[count].key = key;
        eventcodec::takeFactsInto(facts, m_events[count++]);
    };
    const Recalled *recalled = entry.recalled;
    for (std::string_view facts = recalled != nullptr ? recalled->facts : std::string_view(); !facts.empty();)
        decode(facts);
    const std::size_t committed = count;
    for (std::string_view facts : entry.facts())
        decode(facts);
    const Trail &trail = entry.trail;
    return {std::span(m_events).first(committed),
            std::span(m_events).first(count),
            entry.hash,
            trail.lastRecord,
            trail.arrivedAt,
            trail.streamTime,
            recalled != nullptr ? recalled->rowId : 0,
            recalled != nullptr && recalled->unlisted};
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
