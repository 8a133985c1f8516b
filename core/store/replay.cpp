#include "core/store/replay.h"

#include "core/store/workspace.h"

#include <algorithm>
#include <set>

namespace fenhao {
namespace {

constexpr std::uint16_t kImported = 1;

/// The limit on channels is the one flaw that a record alone does not show.
bool admitChannel(std::set<std::string, std::less<>> &channels, std::string_view channel)
{
    return channels.contains(channel) || (channels.size() < kMaxChannels && channels.emplace(channel).second);
}

} // namespace

bool Replay::isIndexed(const KeySorter::Tag &tag)
{
    return !tag.repeat || tag.flags == kImported;
}

std::vector<RecordNo> Replay::indexedRecords(std::span<const KeySorter::Tag> tags)
{
    std::vector<RecordNo> records;
    records.reserve(tags.size());
    for (const KeySorter::Tag &tag : tags) {
        if (isIndexed(tag))
            records.push_back(tag.record);
    }
    return records;
}

RecordCounts Replay::run(Workspace &workspace, const KeySorter::Visit &visitKey, const RejectionVisit &visitRejection,
                         const ProgressReport &progress)
{
    Journal &journal = workspace.journal();
    const std::int64_t expected = workspace.state().counts.records;
    const std::set<RecordNo> turnedAway = workspace.quarantine().turnedAway();
    RecordCounts counts;
    std::set<std::string, std::less<>> channels;
    KeySorter sorter(std::min(expected, journal.end()));
    KeySorter::Writer writer(sorter);
    const JournalReader::Visit sortAway = [&](const JournalRecord &record) {
        ++counts.records;
        if (record.event && admitChannel(channels, record.event->key.channel) && !turnedAway.contains(record.number)) {
            writer.add(*record.event,
                       {.record = record.number, .flags = record.origin.importId != 0 ? kImported : std::uint16_t{0}});
        } else if (record.event || record.event.error().isQuarantined()) {
            ++counts.quarantined;
            if (visitRejection)
                visitRejection(record);
        }
    };
    JournalReader reader(workspace);
    const ProgressReport reading = stepOf(progress, 0, 2);
    for (RecordNo first = journal.startAfter(0); first != 0; first = journal.startAfter(first)) {
        reader.visitBlock(first, sortAway);
        reading(counts.records, expected);
    }
    writer.finish();

    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        counts.duplicates += std::ranges::count(tags, true, &KeySorter::Tag::repeat);
        visitKey(events, tags);
    };
    const auto parts = static_cast<std::int64_t>(sorter.partitions());
    for (std::int64_t part = 0; part < parts; ++part) {
        sorter.visit(static_cast<std::size_t>(part), handOver);
        stepOf(progress, 1, 2)(part + 1, parts);
    }
    return counts;
}

} // namespace fenhao
