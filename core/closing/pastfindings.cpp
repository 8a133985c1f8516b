#include "core/closing/pastfindings.h"

#include "core/store/index/batchlookup.h"
#include "core/store/workspace.h"

namespace fenhao {

std::vector<std::pair<Day, Key>> findingsToRevisit(Workspace &workspace, const DayKey &day)
{
    // Only a new record, new rules or a withdrawal can change a finding, apart from the comparisons around its own day.
    const std::optional<Comparison> last = workspace.comparisons().latest(day.channel);
    const bool isAllDue = !last || workspace.audit().hasAnySince(
                                       last->throughRecord, {AuditAction::ConfigSet, AuditAction::RecordsWithdrawn});
    const std::vector<Day> archived = workspace.archives().days();

    std::vector<std::pair<Day, Key>> due;
    std::vector<std::pair<Day, Key>> others;
    std::vector<IndexHash> hashes;
    const CaseFilter standing{
        .scope = {day.channel}, .states = {CaseState::Open, CaseState::Resolved}, .kinds = kBillFindings};
    workspace.cases().forEach(standing, [&](const CaseRow &row) {
        // A resolved finding is not worth opening an archive for, unless its key has news.
        const bool isAtHand = row.state == CaseState::Open || !std::ranges::binary_search(archived, row.day);
        if (isAtHand && (isAllDue || std::chrono::abs(row.day - day.day) <= std::chrono::days(1))) {
            due.emplace_back(row.day, row.key);
        } else {
            others.emplace_back(row.day, row.key);
            hashes.push_back(hashOfKey(row.key.view()));
        }
    });

    const RecordNo seen = last ? last->throughRecord : 0;
    const std::vector<IndexRun> runs = IndexRun::all(workspace.database(), IndexName::Keys);
    std::vector<const IndexRun *> newer;
    for (const IndexRun &run : runs) {
        if (run.lastRecord > seen)
            newer.push_back(&run);
    }
    BatchLookup news(hashes);
    news.update(workspace.database(), newer);
    for (std::size_t i = 0; i < others.size(); ++i) {
        if (const std::span<const IndexEntry> entries = news.entriesOf(hashes[i]);
            !entries.empty() && entries.back().record > seen)
            due.push_back(std::move(others[i]));
    }
    return due;
}

} // namespace fenhao
