#include "core/store/replay.h"

#include "core/store/keysorter.h"
#include "core/store/workspace.h"

#include <algorithm>
#include <set>

namespace fenhao {
namespace {

constexpr RecordNo kReportEvery = 16'384;
constexpr std::uint16_t kImported = 1;

/// The limit on channels is the one flaw that a record alone does not show.
bool admitChannel(std::set<std::string, std::less<>> &channels, std::string_view channel)
{
    return channels.contains(channel) || (channels.size() < kMaxChannels && channels.emplace(channel).second);
}

} // namespace

RecordCounts Replay::run(Workspace &workspace, const KeyVisit &visitKey, const RejectionVisit &visitRejection,
                         const ProgressReport &progress)
{
    RecordCounts counts;
    counts.records = workspace.journal().end();
    const auto report = [&](std::int64_t done) {
        if (progress)
            progress(done, 2 * counts.records);
    };

    std::set<std::string, std::less<>> channels;
    KeySorter sorter(counts.records);
    KeySorter::Writer writer(sorter);
    const Archive::Visit sortAway = [&](const ArchivedRecord &record) {
        if (record.event && admitChannel(channels, record.event->key.channel)) {
            writer.add(*record.event,
                       {.record = record.number, .flags = record.origin.importId != 0 ? kImported : std::uint16_t{0}});
        } else if (record.event || record.event.error().isQuarantined()) {
            ++counts.quarantined;
            if (visitRejection)
                visitRejection(record);
        }
    };
    Archive archive(workspace);
    for (RecordNo number = 1; number <= counts.records; ++number) {
        archive.visit(number, sortAway);
        if (number % kReportEvery == 0)
            report(number);
    }
    writer.finish();

    std::vector<RecordNo> indexed;
    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        counts.duplicates += std::ranges::count_if(tags, [](const KeySorter::Tag &tag) { return tag.repeat; });
        indexed.clear();
        for (const KeySorter::Tag &tag : tags) {
            if (!tag.repeat || tag.flags == kImported)
                indexed.push_back(tag.record);
        }
        visitKey(events, indexed);
    };
    const auto parts = static_cast<std::int64_t>(sorter.partitions());
    for (std::int64_t part = 0; part < parts; ++part) {
        sorter.visit(static_cast<std::size_t>(part), handOver);
        report(counts.records + counts.records * (part + 1) / parts);
    }
    return counts;
}

} // namespace fenhao
