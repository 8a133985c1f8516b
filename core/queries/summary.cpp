#include "core/queries/summary.h"

#include "core/store/workspace.h"

namespace fenhao {

Summary readSummary(Workspace &workspace, const Scope &scope)
{
    const Totals books = workspace.totalsTable().read(scope);
    Summary summary = summarize(books);
    summary.counts = workspace.state().counts;
    summary.withdrawn = workspace.withdrawals().recordCount();
    summary.unchecked = workspace.checks().size();
    summary.inQuarantine = workspace.quarantine().count({.states = {QuarantineState::Open}});
    summary.findings = workspace.cases().sums({.scope = scope, .states = {CaseState::Open}, .kinds = kFindings});

    const std::set<DayKey> compared = workspace.comparisons().comparedDays();
    std::set<DayKey> billed = wholeDays(workspace.imports().coverage(scope.channel), Side::Channel);
    for (const auto &[key, tally] : books.tallies) {
        const DayKey day{key.account.channel, key.account.day};
        summary.unconfirmed += key.unconfirmed && !billed.contains(day) ? tally.keys : 0;
        summary.provisional += agrees(key.verdict) && !compared.contains(day) ? tally.keys : 0;
    }
    for (const Closing &closing : workspace.comparisons().closings())
        billed.erase(closing.day);
    summary.daysToClose = std::ssize(billed);
    return summary;
}

} // namespace fenhao
