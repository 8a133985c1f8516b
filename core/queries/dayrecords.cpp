#include "core/queries/dayrecords.h"

#include "core/config/rulebook.h"
#include "core/store/index/hashindex.h"
#include "core/store/recordreader.h"
#include "core/store/workspace.h"

namespace fenhao {

std::set<RecordNo> blocksOfDay(Workspace &workspace, Day day, const ProgressReport &progress)
{
    RecordLog &recordLog = workspace.recordLog();
    const RuleBook rules(workspace.configs().read(workspace.state().appliedConfig));
    const auto isOnDay = [&](std::string_view channel, Instant time) {
        return rules.calendar(rules.channel(channel)).dayOf(time) == day;
    };
    Instant from = Calendar(ChannelConfig()).startOf(day);
    Instant to = Calendar(ChannelConfig()).endOf(day);
    for (const auto &[name, channel] : rules.config().channels) {
        from = std::min(from, rules.calendar(channel).startOf(day));
        to = std::max(to, rules.calendar(channel).endOf(day));
    }

    std::set<RecordNo> blocks;
    std::vector<IndexHash> hashes;
    RecordReader reader(workspace);
    const std::vector<RecordNo> near = recordLog.between(from, to);
    for (const RecordNo &first : near) {
        stepOf(progress, 0, 1)(&first - near.data(), std::ssize(near));
        reader.visitBlock(first, [&](const StoredRecord &record) {
            if (record.event && isOnDay(record.event->key.channel, record.event->time)) {
                hashes.push_back(hashOfKey(record.event->key));
                blocks.insert(blocks.end(), first);
            }
        });
    }

    // One pass through the index is far quicker than a lookup for each of a day's keys.
    std::ranges::sort(hashes);
    std::vector<bool> wanted(static_cast<std::size_t>(recordLog.end()) + 1);
    forEachInIndex(workspace.database(), IndexName::Keys, [&](const IndexEntry &entry) {
        if (std::ranges::binary_search(hashes, entry.hash))
            wanted.at(static_cast<std::size_t>(entry.record)) = true;
    });
    workspace.quarantine().forEach({}, [&](const QuarantineRow &row) {
        if (isOnDay(row.rejection.channel, row.receivedAt))
            wanted.at(static_cast<std::size_t>(row.record)) = true;
    });
    for (RecordNo record = 1; record != 0 && record < std::ssize(wanted);) {
        if (wanted[static_cast<std::size_t>(record)]) {
            blocks.insert(recordLog.startOf(record));
            record = recordLog.startAfter(record);
        } else {
            ++record;
        }
    }
    for (const Coverage &coverage : workspace.imports().coverage()) {
        if (coverage.day.day == day)
            std::ranges::copy(recordLog.imported(coverage.importId), std::inserter(blocks, blocks.end()));
    }
    return blocks;
}

} // namespace fenhao
