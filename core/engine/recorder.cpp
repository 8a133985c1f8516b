#include "core/engine/recorder.h"

#include "core/base/assertion.h"
#include "core/cases/chargebacks.h"
#include "core/engine/commitbatch.h"
#include "core/engine/redistier.h"
#include "core/model/eventcodec.h"

#include <future>

namespace fenhao {
namespace {

// This much memory holds the filters of the many small runs. Those of the few large runs are read from disk.
constexpr IndexPlan kKeyIndex{.filterBytesInMemory = 8LL * 1024 * 1024, .mostRuns = 128};
// Commit early once this many keys may need a row: each costs a write and a place in the pool.
constexpr std::size_t kMostSlowKeys = 100'000;
// A recalled key's stored events are in memory too, until the commit.
constexpr std::size_t kMostRecalledKeys = 400'000;
constexpr std::size_t kLeastEventsForAThread = 10'000;

} // namespace

Recorder::Recorder(Workspace &workspace, const RuleBook &rules, Watermarks &watermarks)
    : m_workspace(workspace)
    , m_listedKeys(static_cast<std::size_t>(rules.config().poolListedKeys))
    , m_watermarks(watermarks)
    , m_checkPlanner(workspace)
    , m_deletions(workspace)
    , m_verdictWriter(workspace, rules, &m_checkPlanner)
    , m_plainFiler(workspace, rules.config(), m_checkPlanner)
    , m_scan(workspace)
    , m_recordReader(workspace)
    , m_keyIndex(workspace.database(), IndexName::Keys, kKeyIndex)
    , m_idIndex(workspace.database(), IndexName::Ids)
    , m_retired(workspace.database(), workspace.archives())
    , m_matcher(
          rules.config().poolMemoryEntries, [this](const Arrival &arrival) { return recall(arrival); },
          [this](IndexHash hash) { return m_keys->count(hash) > 0 || m_mayBeRetired; })
    , m_nextRecord(workspace.recordLog().end() + 1)
{}

Recorder::~Recorder() = default;

void Recorder::take(std::vector<ParsedRecords> chunks, BatchLookup &keys)
{
    m_keyIndex.update(keys);
    // A feed's keys are recalled from Redis, if there is one.
    Recollection recollection =
        m_redis ? Recollection() : Recollection(m_workspace, m_scan, Recollection::recordsOf(keys, chunks, m_matcher));
    take(std::move(chunks), keys, std::move(recollection));
}

void Recorder::take(std::vector<ParsedRecords> chunks, BatchLookup &keys, Recollection recollection)
{
    m_keyIndex.update(keys);
    m_keys = &keys;
    m_recollection = std::move(recollection);
    m_recollection.findRows(m_workspace);
    for (ParsedRecords &chunk : chunks)
        takeChunk(std::move(chunk));
    m_recollection = {};
}

void Recorder::take(std::vector<ParsedRecords> chunks)
{
    BatchLookup keys = keysOf(chunks);
    take(std::move(chunks), keys);
}

void Recorder::takeChunk(ParsedRecords chunk)
{
    const RecordNo first = m_nextRecord;
    RecordCounts &counts = m_recorded.feeds[chunk.origin.feed];
    counts.records += chunk.records;
    counts.quarantined += std::ssize(chunk.rejected);
    for (RecordBlock &block : chunk.blocks) {
        const RecordNo blockStart = std::exchange(m_nextRecord, m_nextRecord + block.records);
        m_blocks.emplace_back(blockStart, std::move(block));
    }
    for (QuarantineRow &row : chunk.rejected) {
        row.record += first;
        m_rejected.push_back(std::move(row));
    }

    if (!chunk.others.empty())
        m_others.emplace_back(chunk.origin.importId, std::move(chunk.others));

    m_streams.clear();
    std::string_view rest = m_packed.emplace_back(std::move(chunk.packed));
    Arrival arrival;
    arrival.arrivedAt = chunk.origin.receivedAt;
    for (std::size_t i = 0; i < chunk.events.size(); ++i) {
        lookAhead(std::span(chunk.events).subspan(i));
        const ParsedRecords::ParsedEvent &parsed = chunk.events[i];
        const std::string_view packed = rest;
        eventcodec::takeEvent(rest, arrival.event);
        const std::size_t keySize = eventcodec::keySize(packed);
        arrival.packedKey = {packed.data(), keySize};
        arrival.packedFacts = {packed.data() + keySize, rest.data()};
        arrival.hash = parsed.hash;
        arrival.record = first + parsed.record;
        try {
            admit(chunk, arrival, counts);
            if (parsed.change != RowChange::None)
                m_deletions.notice(arrival.event, parsed.change);
        } catch (const ArchiveAway &) {
            turnAway(arrival);
            ++counts.quarantined;
        }
    }
}

void Recorder::lookAhead(std::span<const ParsedRecords::ParsedEvent> coming)
{
    constexpr std::size_t kStep = 6;
    prefetchEntries(*m_keys, coming);
    if (coming.size() > 3 * kStep)
        m_matcher.prefetchSlot(coming[3 * kStep].hash);
    if (coming.size() > 2 * kStep)
        m_matcher.prefetchEntry(coming[2 * kStep].hash);
    if (coming.size() > kStep)
        m_matcher.prefetchBytes(coming[kStep].hash);
}

bool Recorder::isFull() const
{
    // Lone keys get no rows once they are a flood.
    const std::size_t lone = m_matcher.loneKeys();
    return m_matcher.slowKeys() + (lone > m_listedKeys ? 0 : lone) >= kMostSlowKeys ||
           m_matcher.recalledKeys() >= kMostRecalledKeys;
}

void Recorder::turnAway(const Arrival &arrival)
{
    const auto &[first, stored] =
        *std::prev(std::ranges::upper_bound(m_blocks, arrival.record, {}, &decltype(m_blocks)::value_type::first));
    const std::shared_ptr<const OpenBlock> block = BlockReader().open(first, stored);
    const Origin &origin = stored.origin;
    const RawRecord &raw = block->record(arrival.record);
    const Key key = Key::copyOf(arrival.event.key);
    m_rejected.push_back({arrival.record,
                          origin.feed,
                          origin.location,
                          raw.line,
                          origin.receivedAt,
                          {.flaw = Flaw::ArchiveAway, .channel = key.channel, .paymentNo = key.paymentNo},
                          std::string(raw.bytes),
                          origin.importId});
}

Recorder::Stream &Recorder::streamOf(const Arrival &arrival)
{
    const std::string_view channel = arrival.event.key.channel;
    if (const auto found = std::ranges::find(m_streams, channel, &Stream::channel); found != m_streams.end())
        return *found;
    return m_streams.emplace_back(
        Stream{channel, &m_watermarks.channel(channel, arrival.arrivedAt), &m_recorded.channels[std::string(channel)]});
}

void Recorder::admit(const ParsedRecords &chunk, Arrival &arrival, RecordCounts &counts)
{
    const Event &event = arrival.event;
    Stream &stream = streamOf(arrival);
    Watermarks::Channel &watermarks = *stream.watermarks;
    arrival.streamTime =
        chunk.origin.backlog ? watermarks.side(event.side).mark.value_or(event.time) : arrival.arrivedAt;
    m_mayBeRetired =
        !m_retired.isEmpty() && (m_retired.mayHave(arrival.hash, event) || m_revived.contains(arrival.hash));
    const Matcher::Admission admission = m_matcher.admit(arrival);
    if (m_mayBeRetired && m_keys->count(arrival.hash) > 0 && !m_revived.contains(arrival.hash))
        m_maybeSplit.push_back(arrival.hash);

    stream.activity->records += chunk.origin.importId == 0 ? 1 : 0; // a bill would dwarf the stream in the charts

    // Only a feed's records move the watermark. A recheck's answer or a file's row says nothing of the feeds' progress.
    const bool streamed = chunk.origin.kind == OriginKind::Feed;
    if (streamed && !stream.heard.contains(event.side)) {
        watermarks.hear(event.side, chunk.origin.feed, arrival.arrivedAt);
        stream.heard.insert(event.side);
    }
    if (admission.repeat) {
        ++counts.duplicates;
        // An imported repeat is still indexed, so that a lookup of the key shows that the file has it too.
        if (chunk.origin.importId != 0)
            m_keyEntries.emplace_back(arrival.hash, arrival.record);
        return;
    }
    if (streamed) {
        watermarks.advance(event.side, event.time, arrival.arrivedAt);
        if (event.side == Side::Channel)
            stream.activity->delays.add(arrival.streamTime - event.time);
    }

    m_keyEntries.emplace_back(arrival.hash, arrival.record);
    const auto index = [&](Field field, std::string_view id) {
        if (admission.newIds.contains(field))
            m_idEntries.emplace_back(hashOfId(id), arrival.record);
    };
    index(Field::RefundNo, event.key.refundNo);
    index(Field::OrderNo, event.orderNo);
    index(Field::ChannelTxnId, event.channelTxnId);
}

Recalled Recorder::recall(const Arrival &arrival)
{
    if (std::optional<Recalled> revived = m_retired.isEmpty() ? std::nullopt : recallRetired(arrival))
        return std::move(*revived);
    if (std::optional<Recalled> gathered = m_recollection.find(arrival.packedKey, m_keys->entriesOf(arrival.hash))) {
        if (gathered->unlisted)
            m_unlistedSpans.insert(SpanBits::spanOf(gathered->rowId));
        return std::move(*gathered);
    }

    const KeyView key = arrival.event.key;
    const std::vector<RecordNo> candidates = m_keys->recordsOf(arrival.hash);
    // A copy in Redis may predate a withdrawal, so it is not used for a key with withdrawn records.
    const auto isWithdrawn = [this](RecordNo record) { return m_recordReader.isWithdrawn(record); };
    Recalled copy;
    if (!m_redis || candidates.empty() || std::ranges::any_of(candidates, isWithdrawn) ||
        !m_redis->recall(key, candidates.back(), copy.facts))
        return readBack(key, candidates);
    copy.rowId = m_workspace.keys().idOf(key, candidates);
    return copy;
}

/// Returns nothing for a key that has no retired entries.
std::optional<Recalled> Recorder::recallRetired(const Arrival &arrival)
{
    const std::span<const IndexEntry> recent = m_keys->entriesOf(arrival.hash);
    const auto isBridged = [this](const IndexEntry &entry) { return m_retired.isBridged(entry.record); };
    if (recent.empty() ? !m_mayBeRetired : std::ranges::none_of(recent, isBridged))
        return std::nullopt;
    std::vector<RecordNo> candidates = m_keys->recordsOf(arrival.hash);
    if (!m_retired.complete(IndexName::Keys, arrival.hash, candidates))
        return std::nullopt;
    Recalled recalled = readBack(arrival.event.key, candidates);
    m_revived.insert(arrival.hash);
    return recalled;
}

Recalled Recorder::readBack(KeyView key, std::span<const RecordNo> candidates)
{
    Recalled recalled;
    m_recordReader.visitKey(
        key, candidates, [&](const StoredRecord &record) { eventcodec::appendFacts(recalled.facts, *record.event); });
    if (!recalled.facts.empty())
        recalled.rowId = m_workspace.keys().idOf(key, candidates);
    return recalled;
}

/// The first new entry of a key that was recalled from the retired index has to lead there from now on.
void Recorder::bridgeRevived()
{
    RecordSet bridged;
    for (const IndexEntry &entry : m_keyEntries) {
        if (m_revived.erase(entry.hash) > 0)
            bridged.insert(entry.record);
    }
    m_retired.bridge(bridged);
}

void Recorder::beginFiling()
{
    m_plainFiler.begin(m_matcher.loneKeys(), !m_unlistedSpans.empty(), m_verdictWriter.readClosedDays());
    UnlistedTable &unlisted = m_workspace.unlisted();
    for (const std::int64_t span : std::exchange(m_unlistedSpans, {}))
        unlisted.load(span, span);
    if (!m_blocks.empty())
        unlisted.load(SpanBits::spanOf(m_blocks.front().first), SpanBits::spanOf(m_nextRecord));
}

void Recorder::storeRecords(Pace pace)
{
    for (const auto &[first, block] : m_blocks)
        m_workspace.recordLog().append(first, block);
    for (const QuarantineRow &row : m_rejected)
        m_workspace.quarantine().save(row);
    for (const auto &[importId, others] : m_others)
        m_workspace.imports().addOthers(importId, others);
    if (!m_revived.empty())
        bridgeRevived();
    for (const IndexHash hash : std::exchange(m_maybeSplit, {}))
        m_workspace.retirements().suspectSplit(hash);
    m_keyIndex.add(m_keyEntries, pace);
    m_idIndex.add(m_idEntries, pace);
    m_blocks.clear();
    m_rejected.clear();
    m_keyEntries.clear();
    m_idEntries.clear();
}

Recorder::Recorded Recorder::write(WorkspaceState &state, Instant now, Pace pace)
{
    beginFiling();
    // Nearly all keys are plain, and need no database access. In a large commit a second thread counts them
    // while this one stores the records.
    const auto launch = m_keyEntries.size() < kLeastEventsForAThread ? std::launch::deferred : std::launch::async;
    std::future<void> settling = std::async(launch, [this] {
        m_matcher.settleUncommitted([this](const KeyChange &change) { return m_plainFiler.file(change); });
        m_checkPlanner.prepare();
    });
    storeRecords(pace);
    settling.get();

    const Pool::Spill copy = [this](const Pool::Entry &entry) { m_redis->keep(entry.trail.lastRecord, entry.packed); };
    const Matcher::File file = [&](const KeyChange &change) {
        ++m_recorded.judged;
        return m_verdictWriter.file(change, now);
    };
    const RecordNo unlisted = m_plainFiler.finish();
    const RecordNo spilled = m_matcher.drain(file, m_redis ? copy : nullptr);
    assertThat(m_nextRecord == m_workspace.recordLog().end() + 1, "every record that was read is in the log");
    m_packed.clear();

    m_checkPlanner.write(pace);
    m_deletions.write(now);
    for (const auto &[importId, others] : std::exchange(m_others, {}))
        reviewChargebacks(m_workspace, others.chargebacks, now);
    state.spilledThrough = std::max({state.spilledThrough, spilled, unlisted});
    for (const auto &[feed, counts] : m_recorded.feeds) {
        assertThat(counts.duplicates + counts.quarantined <= counts.records,
                   "a record is accepted, a repeat or quarantined, and only one of those");
        state.counts.records += counts.records;
        state.counts.duplicates += counts.duplicates;
        state.counts.quarantined += counts.quarantined;
    }
    return std::exchange(m_recorded, {});
}

void Recorder::useRedis(const std::optional<Connection> &redis)
{
    if (redis)
        m_redis = std::make_unique<RedisTier>(*redis);
}

std::optional<QString> Recorder::sendCopies()
{
    if (!m_redis)
        return std::nullopt;
    m_redis->flush();
    return m_redis->error();
}

} // namespace fenhao
