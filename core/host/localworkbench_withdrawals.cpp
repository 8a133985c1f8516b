#include "core/base/clock.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/engine/filing.h"
#include "core/host/dispatch.h"
#include "core/imports/withdrawaldesk.h"

namespace fenhao {
namespace {

/// A day that can no longer be compared is left as received, and says why itself.
void compareAgain(Workspace &workspace, const Withdrawn &withdrawn, const AuditStamp &act,
                  const ProgressReport &progress)
{
    for (const DayKey &day : withdrawn.effect.days) {
        const bool isDue = workspace.read([&] {
            const std::vector<Comparison> all = workspace.comparisons().versions(day, ComparisonTable::Versions::All);
            return !all.empty() && all.back().withdrawal == withdrawn.withdrawal.id &&
                   readDay(workspace, day, act.at).state == DayState::Received;
        });
        if (isDue)
            std::ignore = attempt([&] { compareDay(workspace, day, act, progress); });
    }
}

/// Waits for a withdrawal that is due to be carried out.
Withdrawn seeThrough(Workspace &workspace, Withdrawn withdrawn, const AuditStamp &act, const ProgressReport &progress)
{
    if (withdrawn.withdrawal.state != WithdrawalState::Due)
        return withdrawn;
    // It is too late to cancel.
    const ProgressReport unstoppable = [&progress](std::int64_t done, std::int64_t total) {
        std::ignore = attempt([&] { stepOf(progress, 0, 1)(done, total); });
    };
    fileInbox(workspace, stepOf(unstoppable, 0, 2));
    withdrawn.withdrawal = workspace.withdrawals().read(withdrawn.withdrawal.id);
    if (withdrawn.withdrawal.state == WithdrawalState::Failed)
        throw Failure(withdrawn.withdrawal.error);
    compareAgain(workspace, withdrawn, {act.actor, wallClock()}, stepOf(unstoppable, 1, 2));
    finishTrailingWork(workspace);
    return withdrawn;
}

} // namespace

Promised<Withdrawn> LocalWorkbench::withdraw(const WithdrawalSource &source, const QString &note,
                                             ProgressReport progress)
{
    return work([source, note, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
        fileInbox(workspace, stepOf(progress, 0, 3));
        const Withdrawn asked = WithdrawalDesk(workspace).request(source, note, act, stepOf(progress, 1, 3));
        return seeThrough(workspace, asked, act, stepOf(progress, 2, 3));
    });
}

Promised<Withdrawn> LocalWorkbench::approveWithdrawal(std::int64_t id, ProgressReport progress)
{
    return work(
        [id, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
            const Withdrawn approved = WithdrawalDesk(workspace).approve(id, act, stepOf(progress, 0, 2));
            return seeThrough(workspace, approved, act, stepOf(progress, 1, 2));
        },
        Right::Approve);
}

Promised<void> LocalWorkbench::rejectWithdrawal(std::int64_t id, const QString &note)
{
    return work([=](Workspace &workspace, const AuditStamp &act) { WithdrawalDesk(workspace).reject(id, note, act); },
                Right::Approve);
}

Promised<std::vector<ImportRow>> LocalWorkbench::findImports(const QString &name)
{
    return work([name](Workspace &workspace, const AuditStamp &) { return WithdrawalDesk(workspace).find(name); },
                Right::Approve);
}

Promised<Effect> LocalWorkbench::tryWithdrawal(const WithdrawalSource &source, ProgressReport progress)
{
    return work(
        [source, progress = std::move(progress)](Workspace &workspace, const AuditStamp &) {
            return WithdrawalDesk(workspace).preview(source, progress);
        },
        Right::Approve);
}

Promised<ImportTrial> LocalWorkbench::tryImport(const std::vector<ImportRequest> &requests,
                                                const Mapping::Words<Mapping> &drafts, ProgressReport progress)
{
    return work([requests, drafts, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
        return workspace.read([&] { return fenhao::tryImport(workspace, requests, drafts, act, progress); });
    });
}

} // namespace fenhao
