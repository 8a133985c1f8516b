#include "core/queries/dayrecords.h"

#include "core/base/cores.h"
#include "core/config/rulebook.h"
#include "core/store/index/retiredindex.h"
#include "core/store/recordscan.h"
#include "core/store/workspace.h"

#include <deque>

namespace fenhao {
namespace {

void addBlocksOf(const RecordSet &records, RecordLog &recordLog, std::set<RecordNo> &blocks)
{
    records.forEachStretch([&](const std::vector<RecordNo> &stretch) {
        for (auto record = stretch.begin(); record != stretch.end();) {
            blocks.insert(recordLog.startOf(*record));
            const RecordNo next = recordLog.startAfter(*record);
            record = next == 0 ? stretch.end() : std::lower_bound(record, stretch.end(), next);
        }
    });
}

} // namespace

std::set<RecordNo> blocksOfDay(Workspace &workspace, Day day, const ProgressReport &progress)
{
    RecordLog &recordLog = workspace.recordLog();
    const RuleBook rules(workspace.configs().followed());
    const auto isOnDay = [day](const RuleBook &book, std::string_view channel, Instant time) {
        return book.calendar(book.channel(channel)).dayOf(time) == day;
    };
    Instant from = Calendar(ChannelConfig()).startOf(day);
    Instant to = Calendar(ChannelConfig()).endOf(day);
    for (const auto &[name, channel] : rules.config().channels) {
        from = std::min(from, rules.calendar(channel).startOf(day));
        to = std::max(to, rules.calendar(channel).endOf(day));
    }

    // While a new zone or cut-off is being applied, a day has keys by both calendars.
    if (!workspace.amending().lags().empty()) {
        from -= std::chrono::days(2);
        to += std::chrono::days(2);
    }

    // Each worker has its own calendars, and its own list of the day's records.
    struct Share
    {
        explicit Share(const Config &config)
            : rules(config)
        {}

        RuleBook rules;
        std::vector<IndexHash> hashes;
        RecordSet records;
    };
    std::deque<Share> shares;
    while (shares.size() < workerCount())
        shares.emplace_back(rules.config());
    const RecordScan::Visit keep = [&](std::size_t worker, const StoredRecord &record) {
        Share &share = shares[worker];
        if (record.event && isOnDay(share.rules, record.event->key.channel, record.event->time)) {
            share.hashes.push_back(hashOfKey(record.event->key));
            share.records.insert(record.number);
        }
    };
    RecordScan(workspace).visitBlocks(recordLog.between(from, to), keep, progress);

    std::set<RecordNo> blocks;
    RetiredIndex retired(workspace.database(), workspace.archives());
    for (Share &share : shares) {
        retired.forEachRecord(share.hashes, retired.reaches(from) ? std::span(share.hashes) : std::span<IndexHash>(),
                              [&share](RecordNo record, bool /*isRetired*/) { share.records.insert(record); });
        addBlocksOf(share.records, recordLog, blocks);
    }
    workspace.quarantine().forEach({}, [&](const QuarantineRow &row) {
        if (isOnDay(rules, row.rejection.channel, row.receivedAt))
            blocks.insert(recordLog.startOf(row.record));
    });
    for (const Coverage &coverage : workspace.imports().coverage()) {
        if (coverage.day.day == day)
            std::ranges::copy(recordLog.imported(coverage.importId), std::inserter(blocks, blocks.end()));
    }
    return blocks;
}

} // namespace fenhao
