#include "core/imports/amendment.h"

#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

#include <array>

namespace fenhao {
namespace {

constexpr std::uint16_t kRemoved = 1;
constexpr std::uint16_t kAdded = 2;
constexpr std::uint16_t kFromFile = 4;

constexpr std::int64_t kUsualRecordsOfAKey = 3;

/// Tells an event from its repeats. The events have to outlive it.
class DistinctEvents
{
public:
    bool isNew(const Event &event)
    {
        // Nearly every key has so few events that comparing them is quicker than a set.
        if (std::ranges::any_of(std::span(m_first).first(m_count),
                                [&event](const Event *own) { return *own == event; }))
            return false;
        if (m_count < m_first.size()) {
            m_first[m_count++] = &event;
            return true;
        }
        std::string facts;
        eventcodec::appendFacts(facts, event);
        return m_rest.insert(std::move(facts)).second;
    }

private:
    std::array<const Event *, 4> m_first{};
    std::size_t m_count = 0;
    std::set<std::string> m_rest;
};

} // namespace

bool AmendedKey::changes() const
{
    return !before || !after || before->row.outcome != after->row.outcome || before->row.day != after->row.day;
}

Amendment::Amendment(Workspace &workspace, std::int64_t expectedRecords)
    : m_workspace(workspace)
    , m_rules(workspace.configs().followed())
    , m_scan(workspace)
    , m_sorter(kUsualRecordsOfAKey * expectedRecords)
    , m_recordLogEnd(workspace.recordLog().end())
    , m_retiredIndex(workspace.database(), workspace.archives())
{}

void Amendment::remove(const StoredRecord &record)
{
    m_writers.add(0, *record.event, {.record = record.number, .flags = kRemoved});
    m_removed.add(record.number, record.number);
    noteKey(*record.event);
    const Instant time = record.event->time;
    auto &[first, last] =
        m_removedTimes.try_emplace(std::chrono::floor<std::chrono::hours>(time), time, time).first->second;
    first = std::min(first, time);
    last = std::max(last, time);
}

void Amendment::add(const Event &event, RecordNo record, bool imported)
{
    m_writers.add(0, event, {.record = record, .flags = imported ? std::uint16_t{kAdded | kFromFile} : kAdded});
    noteKey(event);
}

void Amendment::noteKey(const Event &event)
{
    const IndexHash hash = m_keys.emplace_back(hashOfKey(event.key));
    if (m_retiredIndex.mayHave(hash, event))
        m_oldKeys.push_back(hash);
}

/// Reads the keys' other records in the order of the record log. One key at a time, each would cost a block of its own.
void Amendment::gatherIndexed(const ProgressReport &progress)
{
    m_retiredIndex.forEachRecord(m_keys, m_oldKeys, [this](RecordNo record, bool isRetired) {
        m_indexed.insert(record);
        if (isRetired)
            m_retired.insert(record);
    });
    const std::shared_ptr<const RecordRanges> withdrawn = m_workspace.recordLog().withdrawn();
    const RecordScan::Visit keep = [this](std::size_t worker, const StoredRecord &record) {
        m_writers.add(worker, record.indexedEvent(m_workspace.database()), {.record = record.number});
    };
    m_indexed.forEachStretch([&](std::vector<RecordNo> records) {
        progress(records.front(), m_recordLogEnd);
        m_listed.insert(m_workspace.keys().idsAround(records));
        std::erase_if(records,
                      [&](RecordNo record) { return m_removed.contains(record) || withdrawn->contains(record); });
        m_scan.visitRecords(records, keep);
    });
}

/// A feed's repeat is not in the index, and has to count once the record that it repeats is gone. It came later than
/// that record, and has the same time.
void Amendment::gatherRepeats()
{
    if (m_removed.ranges().empty())
        return;
    const RecordNo start = m_workspace.recordLog().startOf(m_removed.ranges().front().first);
    std::set<RecordNo> blocks;
    for (const auto &[hour, times] : m_removedTimes) {
        for (const RecordNo first : m_workspace.recordLog().streamedBetween(times.first, times.second)) {
            if (first >= start && first <= m_recordLogEnd)
                blocks.insert(first);
        }
    }
    const std::set<RecordNo> turnedAway = m_workspace.quarantine().turnedAway();
    m_scan.visitBlocks(std::vector(blocks.begin(), blocks.end()), [&](std::size_t worker, const StoredRecord &record) {
        if (record.event && !m_indexed.contains(record.number) && !m_removed.contains(record.number) &&
            !turnedAway.contains(record.number) && std::ranges::binary_search(m_keys, hashOfKey(record.event->key)))
            m_writers.add(worker, *record.event, {.record = record.number});
    });
}

void Amendment::forEachKey(const std::function<void(const AmendedKey &)> &visit, const ProgressReport &progress)
{
    gatherIndexed(stepOf(progress, 0, 2));
    gatherRepeats();
    m_keys = std::vector<IndexHash>();
    m_writers.finish();

    m_unlisted = m_workspace.unlisted().around();

    AmendedKey amended;
    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        if (std::ranges::count(tags, 0, &KeySorter::Tag::flags) == std::ssize(tags)) // a hash collision
            return;
        amend(events, tags, amended);
        visit(amended);
    };
    for (std::size_t partition = 0; partition < m_sorter.partitions(); ++partition) {
        stepOf(progress, 1, 2)(static_cast<std::int64_t>(partition), static_cast<std::int64_t>(m_sorter.partitions()));
        m_sorter.visit(partition, handOver);
    }
}

std::optional<KeyRow> Amendment::storedRow(std::span<const Event> events, std::span<const KeySorter::Tag> tags)
{
    const KeyView key = events.front().key;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const RecordNo &record = tags[i].record;
        if (m_listed.contains(record))
            return m_workspace.keys().find(key, {&record, 1});
        // Its time stands in for that of its arrival, which would cost a look at its block.
        if (m_unlisted.contains(record))
            return unlistedRowOf(events[i], record, events[i].time, m_rules);
    }
    return std::nullopt;
}

/// `amended` is filled afresh, and is only passed in so that its memory serves every key.
void Amendment::amend(std::span<const Event> events, std::span<const KeySorter::Tag> tags, AmendedKey &amended)
{
    const KeyView key = events.front().key;
    std::optional<KeyRow> stored = storedRow(events, tags);
    amended.key.channel = key.channel;
    amended.key.paymentNo = key.paymentNo;
    amended.key.refundNo = key.refundNo;
    amended.before.reset();
    amended.after.reset();
    amended.repeats = amended.anchor = 0;
    amended.hasRetired =
        std::ranges::any_of(tags, [this](const KeySorter::Tag &tag) { return m_retired.contains(tag.record); });
    amended.unindexed.clear();
    m_before.clear();
    m_after.clear();
    DistinctEvents before;
    DistinctEvents after;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event &event = events[i];
        const KeySorter::Tag &tag = tags[i];
        if ((tag.flags & kAdded) == 0) {
            m_before.push_back(event);
            amended.repeats -= before.isNew(event) ? 0 : 1;
        }
        if ((tag.flags & kRemoved) != 0)
            continue;
        m_after.push_back(event);
        const bool isNew = after.isNew(event);
        const bool isIndexed = m_indexed.contains(tag.record);
        amended.repeats += isNew ? 0 : 1;
        if (!isIndexed && !isNew && (tag.flags & kFromFile) == 0)
            continue;
        if (!isIndexed)
            amended.unindexed.emplace_back(tag.record, &event);
        if (!stored || amended.anchor != stored->id)
            amended.anchor = tag.record;
    }

    const ChannelConfig &channel = m_rules.channel(key.channel);
    const Calendar &calendar = m_rules.calendar(channel);
    if (!m_before.empty()) {
        const Judgement judgement = judgeAsStored(m_before, channel, stored);
        amended.before = {m_before, judgement, stored ? std::move(*stored) : rowOf(key, judgement, calendar)};
    }
    if (!m_after.empty()) {
        const Judgement judgement = judge(m_after, channel);
        amended.after = {m_after, judgement, rowOf(key, judgement, calendar)};
    }
}

} // namespace fenhao
