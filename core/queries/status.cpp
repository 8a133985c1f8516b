#include "core/queries/status.h"

#include "core/api/values/feedpace.h"
#include "core/store/workspace.h"

namespace fenhao {

WorkspaceStatus readStatus(Workspace &workspace, const Scope &scope, Instant now)
{
    const WorkspaceState state = workspace.state();
    const std::int64_t configVersion = workspace.configs().latestVersion();
    WorkspaceStatus status;
    status.now = now;
    status.savedAt = state.savedAt;
    status.bundleDay = state.bundleDay;
    status.isBackup = state.isBackup;
    status.sponsors = Sponsors::after(workspace.audit().about(kOperatorsSubject));
    status.proposals = workspace.proposals().waiting();
    status.config = workspace.configs().read(configVersion);
    status.configVersion = configVersion;
    status.configPending = state.appliedConfig != configVersion || !workspace.amending().lags().empty();
    status.withdrawing = !workspace.withdrawals().all(WithdrawalState::Due).empty();
    status.amendingHeld = !workspace.amending().heldBecause().isEmpty();
    status.spilledThrough = state.spilledThrough;
    for (const FeedConfig &feed : status.isReadOnly() ? std::vector<FeedConfig>() : status.config.feeds)
        status.feeds.push_back(workspace.feeds().read(feed.name));
    status.unfiled = workspace.inbox().readyRecords();
    status.proposedWithdrawals = workspace.withdrawals().all(WithdrawalState::Proposed);
    status.auditEntries = workspace.audit().size();
    status.alerts = workspace.alerts().standing();
    for (const Watermark &watermark : workspace.watermarks().all())
        status.watermarks[watermark.channel][watermark.side] = watermark;
    status.rates = workspace.rechecks().rates();
    status.summary = readSummary(workspace, scope);
    status.openCasesByChannel = workspace.cases().countByChannel({.scope = scope, .states = {CaseState::Open}});
    return status;
}

} // namespace fenhao
