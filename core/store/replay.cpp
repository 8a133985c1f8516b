#include "core/store/replay.h"

#include "core/base/cores.h"
#include "core/store/recordscan.h"
#include "core/store/workspace.h"

#include <algorithm>
#include <set>

namespace fenhao {
namespace {

/// Tags the records for the sorter. Several threads may use it at once.
class Tagger
{
public:
    explicit Tagger(Workspace &workspace)
        : m_turnedAway(workspace.quarantine().turnedAway())
    {
        for (std::int64_t version = workspace.configs().latestVersion(); version > 0 && m_lastOfFirstEdition == 0;
             --version)
            m_lastOfFirstEdition = workspace.configs().edition(version) == Edition::First ? version : 0;
    }

    /// Returns nothing for a record that takes no part in matching.
    std::optional<KeySorter::Tag> tagOf(const StoredRecord &record) const
    {
        if (!record.event || m_turnedAway.contains(record.number))
            return std::nullopt;
        const Origin &origin = record.origin;
        return KeySorter::Tag{.record = record.number,
                              .flags = static_cast<std::uint16_t>(
                                  (origin.importId != 0 ? Replay::kImported : 0) |
                                  (origin.configVersion <= m_lastOfFirstEdition ? Replay::kOfFirstEdition : 0))};
    }

private:
    std::set<RecordNo> m_turnedAway;
    std::int64_t m_lastOfFirstEdition = 0;
};

void countRejected(RecordCounts &counts, const StoredRecord &record, const Replay::RejectionVisit &visit)
{
    ++counts.records;
    counts.quarantined += record.event || record.event.error().isQuarantined() ? 1 : 0;
    if (visit)
        visit(record);
}

void countKey(RecordCounts &counts, std::span<const KeySorter::Tag> tags)
{
    counts.records += std::ssize(tags);
    counts.duplicates += std::ranges::count(tags, true, &KeySorter::Tag::repeat);
}

std::int64_t expectedRecords(std::span<const RecordNo> blocks)
{

    return std::ssize(blocks) * kUsualRecordsOfABlock;
}

} // namespace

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
    RecordCounts counts;
    const Tagger tagger(workspace);
    KeySorter sorter(expectedRecords(blocks));
    KeySorter::Writer writer(sorter);
    const RecordReader::Visit sortAway = [&](const StoredRecord &record) {
        if (const std::optional<KeySorter::Tag> tag = tagger.tagOf(record))
            writer.add(*record.event, *tag);
        else
            countRejected(counts, record, visitRejection);
    };
    RecordReader reader(workspace);
    const ProgressReport reading = stepOf(progress, 0, 2);
    for (std::int64_t done = 0; const RecordNo first : blocks) {
        reader.visitBlock(first, sortAway);
        reading(++done, std::ssize(blocks));
    }
    writer.finish();

    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        countKey(counts, tags);
        visitKey(events, tags);
    };
    const auto parts = static_cast<std::int64_t>(sorter.partitions());
    for (std::int64_t part = 0; part < parts; ++part) {
        sorter.visit(static_cast<std::size_t>(part), handOver);
        stepOf(progress, 1, 2)(part + 1, parts);
    }
    return counts;
}

RecordCounts Replay::runOnEveryCore(Workspace &workspace, std::span<const RecordNo> blocks, const Shortcut &shortcut,
                                    const KeySorter::Visit &visitKey, const RejectionVisit &visitRejection,
                                    const ProgressReport &progress)
{
    RecordCounts counts;
    const Tagger tagger(workspace);
    KeySorter sorter(expectedRecords(blocks));
    KeySorter::Writers writers(sorter);
    RecordScan scan(workspace);
    const RecordScan::Visit sortAway = [&](std::size_t worker, const StoredRecord &record) {
        if (const std::optional<KeySorter::Tag> tag = tagger.tagOf(record)) {
            writers.add(worker, *record.event, *tag);
            return;
        }
        const auto ownTurn = scan.lock();
        countRejected(counts, record, visitRejection);
    };
    scan.visitBlocks(blocks, sortAway, stepOf(progress, 0, 2));
    writers.finish();

    const auto visitPartition = [&](std::size_t worker, std::size_t partition) {
        RecordCounts own;
        sorter.visit(partition, [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
            countKey(own, tags);
            if (!shortcut(worker, events, tags)) {
                const auto ownTurn = scan.lock();
                visitKey(events, tags);
            }
        });
        const auto ownTurn = scan.lock();
        counts.records += own.records;
        counts.duplicates += own.duplicates;
    };
    shareOut(sorter.partitions(), visitPartition, stepOf(progress, 1, 2));
    return counts;
}

} // namespace fenhao
