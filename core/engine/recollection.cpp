#include "core/engine/recollection.h"

#include "core/base/cores.h"
#include "core/engine/commitbatch.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

namespace fenhao {
namespace {

// A key with more records than this is read by itself, once, and then stays in the pool.
constexpr std::size_t kMostRecordsOfAKey = 8;
constexpr std::size_t kUsualEventBytes = 160;

} // namespace

std::vector<RecordNo> Recollection::recordsOf(const BatchLookup &keys)
{
    std::vector<RecordNo> records;
    for (std::span<const IndexEntry> rest = keys.entries(); !rest.empty();) {
        const std::span<const IndexEntry> own(
            rest.begin(), std::ranges::find_if(rest, [hash = rest.front().hash](const IndexEntry &entry) {
                return entry.hash != hash;
            }));
        if (own.size() <= kMostRecordsOfAKey)
            std::ranges::transform(own, std::back_inserter(records), &IndexEntry::record);
        rest = rest.subspan(own.size());
    }
    return records;
}

std::vector<RecordNo> Recollection::recordsOf(const BatchLookup &keys, std::span<const ParsedRecords> chunks,
                                              Matcher &matcher)
{
    std::vector<RecordNo> records;
    for (const ParsedRecords &chunk : keys.entries().empty() ? chunks.first(0) : chunks) {
        for (std::size_t i = 0; i < chunk.events.size(); ++i) {
            prefetchEntries(keys, std::span(chunk.events).subspan(i));
            const ParsedRecords::ParsedEvent &event = chunk.events[i];
            const std::span<const IndexEntry> own = keys.entriesOf(event.hash);
            if (own.empty() || own.size() > kMostRecordsOfAKey)
                continue;
            const std::string_view packed = std::string_view(chunk.packed).substr(event.offset);
            if (!matcher.isInMemory(event.hash, packed.substr(0, eventcodec::keySize(packed))))
                std::ranges::transform(own, std::back_inserter(records), &IndexEntry::record);
        }
    }
    return records;
}

Recollection::Recollection(Workspace &workspace, RecordScan &scan, std::vector<RecordNo> records)
    : m_records(std::move(records))
{
    if (m_records.empty())
        return;
    m_withdrawn = workspace.recordLog().withdrawn();
    boost::sort::spreadsort::integer_sort(m_records.begin(), m_records.end());
    m_records.erase(std::unique(m_records.begin(), m_records.end()), m_records.end());
    std::erase_if(m_records, [this](RecordNo record) { return m_withdrawn->contains(record); });
    m_places.resize(m_records.size());
    m_shares.resize(workerCount());
    for (Share &share : m_shares)
        share.packed.reserve(m_records.size() * kUsualEventBytes);
    scan.visitRecords(
        m_records, [this](std::size_t worker, const StoredRecord &record) { keep(worker, record); },
        RecordScan::IfAway::Skip);
}

void Recollection::findRows(Workspace &workspace)
{
    if (m_records.empty())
        return;
    m_listed = workspace.keys().idsAround(m_records);
    m_unlisted = workspace.unlisted().around(m_records.front(), m_records.back());
}

void Recollection::keep(std::size_t worker, const StoredRecord &record)
{
    if (!record.event)
        return;
    Share &share = m_shares[worker];
    // A worker's records rise, and nearly always it is the very next one.
    if (m_records[share.next] != record.number)
        share.next = static_cast<std::size_t>(std::ranges::lower_bound(m_records, record.number) - m_records.begin());
    const std::size_t offset = share.packed.size();
    eventcodec::appendEvent(share.packed, *record.event);
    m_places[share.next] = {static_cast<std::uint32_t>(offset),
                            static_cast<std::uint16_t>(share.packed.size() - offset),
                            static_cast<std::uint16_t>(worker)};
    share.next = std::min(share.next + 1, m_records.size() - 1);
}

std::optional<Recalled> Recollection::find(std::string_view packedKey, std::span<const IndexEntry> candidates) const
{
    if (!m_withdrawn)
        return std::nullopt;
    Recalled recalled;
    for (const IndexEntry &candidate : candidates) {
        if (m_withdrawn->contains(candidate.record))
            continue;
        const auto found = std::ranges::lower_bound(m_records, candidate.record);
        const bool isChosen = found != m_records.end() && *found == candidate.record;
        const Place place = isChosen ? m_places[static_cast<std::size_t>(found - m_records.begin())] : Place();
        if (place.size == 0)
            return std::nullopt;
        const std::string_view packed =
            std::string_view(m_shares[place.worker].packed).substr(place.offset, place.size);
        if (!packed.starts_with(packedKey))
            continue;
        recalled.facts += packed.substr(packedKey.size());
        const bool isUnlisted = m_unlisted.contains(candidate.record);
        if (isUnlisted || m_listed.contains(candidate.record)) {
            recalled.rowId = candidate.record;
            recalled.unlisted = isUnlisted;
        }
    }
    return recalled;
}

} // namespace fenhao
