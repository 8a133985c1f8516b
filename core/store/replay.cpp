#include "core/store/replay.h"

#include "core/store/workspace.h"

#include <algorithm>
#include <set>

namespace fenhao {

bool Replay::isIndexed(const KeySorter::Tag &tag)
{
    return !tag.repeat || (tag.flags & kImported) != 0;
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
    return run(workspace, workspace.recordLog().blocks(), visitKey, visitRejection, progress);
}

RecordCounts Replay::run(Workspace &workspace, std::span<const RecordNo> blocks, const KeySorter::Visit &visitKey,
                         const RejectionVisit &visitRejection, const ProgressReport &progress)
{
    RecordLog &recordLog = workspace.recordLog();
    const std::int64_t expected = workspace.state().counts.records;
    const std::set<RecordNo> turnedAway = workspace.quarantine().turnedAway();
    RecordCounts counts;
    std::map<std::int64_t, Edition> editions;
    KeySorter sorter(std::min(expected, recordLog.end()));
    KeySorter::Writer writer(sorter);
    const RecordReader::Visit sortAway = [&](const StoredRecord &record) {
        ++counts.records;
        if (record.event && !turnedAway.contains(record.number)) {
            const auto [edition, isNew] = editions.try_emplace(record.origin.configVersion);
            if (isNew)
                edition->second = workspace.configs().edition(edition->first);
            const auto flags = static_cast<std::uint16_t>((record.origin.importId != 0 ? kImported : 0) |
                                                          (edition->second == Edition::First ? kOfFirstEdition : 0));
            writer.add(*record.event, {.record = record.number, .flags = flags});
            return;
        }
        counts.quarantined += record.event || record.event.error().isQuarantined() ? 1 : 0;
        if (visitRejection)
            visitRejection(record);
    };
    RecordReader reader(workspace);
    const ProgressReport reading = stepOf(progress, 0, 2);
    for (const RecordNo first : blocks) {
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
