#include "core/imports/amendment.h"

#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

#include <ranges>
#include <unordered_set>

namespace fenhao {
namespace {

constexpr std::uint16_t kRemoved = 1;
constexpr std::uint16_t kAdded = 2;
constexpr std::uint16_t kFromFile = 4;

/// Tells an event from its repeats.
class DistinctEvents
{
public:
    bool isNew(const Event &event)
    {
        std::string facts;
        eventcodec::appendFacts(facts, event);
        return m_seen.insert(std::move(facts)).second;
    }

private:
    std::unordered_set<std::string> m_seen;
};

} // namespace

bool AmendedKey::changes() const
{
    return !before || !after || before->row.outcome != after->row.outcome || before->row.day != after->row.day;
}

Amendment::Amendment(Workspace &workspace, std::int64_t expectedRecords)
    : m_workspace(workspace)
    , m_finder(workspace)
    , m_rules(m_finder.config())
    , m_sorter(expectedRecords)
    , m_recordLogEnd(workspace.recordLog().end())
{}

void Amendment::remove(const StoredRecord &record)
{
    m_writer.add(*record.event, {.record = record.number, .flags = kRemoved});
    m_firstRemoved = m_firstRemoved == 0 ? record.number : m_firstRemoved;
    m_removed.add(record.number, record.number);
    m_removedKeys.push_back(hashOfKey(record.event->key));
    m_removedHours.insert(std::chrono::floor<std::chrono::hours>(record.event->time));
}

void Amendment::add(const Event &event, RecordNo record, bool imported)
{
    m_writer.add(event, {.record = record, .flags = imported ? std::uint16_t{kAdded | kFromFile} : kAdded});
}

/// A feed's repeat is not in the index, and has to count once the record that it repeats is gone. It came later than
/// that record, and has the same time.
void Amendment::gatherRepeats()
{
    std::set<RecordNo> blocks;
    for (const Instant hour : m_removedHours) {
        for (const RecordNo first : m_workspace.recordLog().streamedBetween(hour, hour + std::chrono::hours(1))) {
            if (first >= m_workspace.recordLog().startOf(m_firstRemoved) && first <= m_recordLogEnd)
                blocks.insert(first);
        }
    }
    std::ranges::sort(m_removedKeys);
    const std::set<RecordNo> turnedAway = m_workspace.quarantine().turnedAway();
    for (const RecordNo first : blocks) {
        m_finder.reader().visitBlock(first, [&](const StoredRecord &record) {
            if (record.event && !m_removed.contains(record.number) && !turnedAway.contains(record.number) &&
                std::ranges::binary_search(m_removedKeys, hashOfKey(record.event->key)))
                m_writer.add(*record.event, {.record = record.number});
        });
    }
    m_removedKeys = {};
}

void Amendment::forEachKey(const std::function<void(const AmendedKey &)> &visit, const ProgressReport &progress)
{
    gatherRepeats();
    m_writer.finish();
    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        if (std::ranges::count(tags, 0, &KeySorter::Tag::flags) == std::ssize(tags)) // a hash collision
            return;
        const std::vector<RecordNo> indexed = m_finder.records(IndexName::Keys, hashOfKey(events.front().key));
        const std::vector<Entry> entries = entriesOf(events, tags, indexed);
        visit(amend(entries, indexed));
    };
    for (std::size_t partition = 0; partition < m_sorter.partitions(); ++partition) {
        stepOf(progress, 0, 1)(static_cast<std::int64_t>(partition), static_cast<std::int64_t>(m_sorter.partitions()));
        m_sorter.visit(partition, handOver);
    }
}

std::vector<Amendment::Entry> Amendment::entriesOf(std::span<const Event> events, std::span<const KeySorter::Tag> tags,
                                                   std::span<const RecordNo> indexed)
{
    const KeyView key = events.front().key;
    std::vector<RecordNo> others;
    std::ranges::set_difference(indexed, tags | std::views::transform(&KeySorter::Tag::record),
                                std::back_inserter(others));
    std::vector<Entry> entries;
    m_packed.clear();
    m_finder.reader().visitKey(key, others, [&](const StoredRecord &record) {
        eventcodec::appendFacts(m_packed, *record.event);
        entries.push_back({{}, record.number});
    });
    std::string_view rest = m_packed;
    for (Entry &entry : entries)
        entry.event = eventcodec::takeFacts(rest, key);
    for (std::size_t i = 0; i < events.size(); ++i)
        entries.push_back({events[i], tags[i].record, tags[i].flags});
    std::ranges::sort(entries, {}, &Entry::record);
    return entries;
}

AmendedKey Amendment::amend(const std::vector<Entry> &entries, std::span<const RecordNo> indexed)
{
    const KeyView key = entries.front().event.key;
    const std::optional<KeyRow> stored = m_workspace.keys().find(key, indexed);
    AmendedKey amended{Key::copyOf(key)};
    m_before.clear();
    m_after.clear();
    DistinctEvents before;
    DistinctEvents after;
    for (const Entry &entry : entries) {
        if ((entry.flags & kAdded) == 0) {
            m_before.push_back(entry.event);
            amended.repeats -= before.isNew(entry.event) ? 0 : 1;
        }
        if ((entry.flags & kRemoved) != 0)
            continue;
        m_after.push_back(entry.event);
        const bool isNew = after.isNew(entry.event);
        const bool isIndexed = std::ranges::binary_search(indexed, entry.record);
        amended.repeats += isNew ? 0 : 1;
        if (!isIndexed && !isNew && (entry.flags & kFromFile) == 0)
            continue;
        if (!isIndexed)
            amended.unindexed.emplace_back(entry.record, &entry.event);
        if (!stored || amended.anchor != stored->id)
            amended.anchor = entry.record;
    }

    const ChannelConfig &channel = m_rules.channel(key.channel);
    const Calendar &calendar = m_rules.calendar(channel);
    if (!m_before.empty()) {
        const Judgement judgement = judgeAsStored(m_before, channel.compare, stored);
        amended.before = {m_before, judgement, stored ? *stored : rowOf(key, judgement, calendar)};
    }
    if (!m_after.empty()) {
        const Judgement judgement = judge(m_after, channel.compare);
        amended.after = {m_after, judgement, rowOf(key, judgement, calendar)};
    }
    return amended;
}

} // namespace fenhao
