#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/engine/filing.h"
#include "core/funds/tiefunds.h"
#include "core/host/configchange.h"
#include "core/host/routes.h"
#include "core/imports/importguard.h"
#include "core/imports/preview.h"
#include "core/imports/withdrawaldesk.h"
#include "core/store/keptfiles.h"
#include "core/suggestion/suggestion.h"

namespace fenhao {
namespace {

/// A day that can no longer be compared, or only with a flood of cases, is left as received. Comparing it says why.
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
    if (withdrawn.withdrawal.state == WithdrawalState::Due)
        throw Failure(Routes::tr("The withdrawal has begun, but cannot go on for now: %1")
                          .arg(workspace.amending().heldBecause()));
    compareAgain(workspace, withdrawn, {act.actor, wallClock()}, stepOf(unstoppable, 1, 2));
    finishTrailingWork(workspace);
    tieFundsIfAble(workspace, wallClock());
    return withdrawn;
}

Preview answerPreview(const call::PreviewFile &asked, CallContext &context)
{
    return previewFile(asked.request, asked.draft.appliedTo(context.workspace().configs().latest()));
}

/// Returns the kept copies of the bills that were imported last.
std::vector<ImportRequest> latestBills(Workspace &workspace)
{
    constexpr std::size_t kMostBills = 6;
    std::map<std::int64_t, std::string, std::greater<>> channelOfImport;
    for (const Coverage &coverage : workspace.imports().coverage()) {
        if (coverage.side == Side::Channel)
            channelOfImport[coverage.importId] = coverage.day.channel;
    }
    std::vector<ImportRequest> bills;
    for (const auto &[id, channel] : channelOfImport) {
        if (bills.size() == kMostBills)
            break;
        const ImportRow row = workspace.imports().read(id);
        Upload file(row.path);
        file.setHostCopy(KeptFiles(workspace.path()).pathOf(row.sha256));
        bills.push_back({file, {Side::Channel, channel}});
    }
    return bills;
}

std::vector<FileSuggestion> answerSuggestion(const call::SuggestMappings &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    const auto [config, bills] =
        workspace.read([&] { return std::pair(ImportGuard(workspace).config(), latestBills(workspace)); });
    return suggestMappings(asked.requests, asked.draft.appliedTo(config), bills, context.progress());
}

std::vector<Result<Imported>> importAndFile(const call::ImportFiles &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    std::vector<ImportRequest> requests = asked.requests;
    for (ImportRequest &request : requests)
        request.feed.clear(); // A person's file must not pass for one that a folder feed found.
    std::vector<Result<Imported>> results =
        importFiles(workspace, requests, context.act(), stepOf(context.progress(), 0, 3));
    try {
        fileInbox(workspace, stepOf(context.progress(), 1, 3));
        finishTrailingWork(workspace, stepOf(context.progress(), 4, 6));
        tieFundsIfAble(workspace, wallClock(), stepOf(context.progress(), 5, 6));
    } catch (const Cancelled &) { // It is too late: the files are in, and only the wait for their rows ends.
        return results;
    }
    for (Result<Imported> &result : results) {
        if (result)
            result->file = workspace.imports().read(result->file.id);
    }
    return results;
}

std::int64_t saveDraft(const call::SaveImportDraft &asked, CallContext &context)
{
    return changeConfig(context, asked.seenVersion, [&](Config &latest, const Config &seen) {
        for (const auto &[name, mapping] : asked.draft.mappings) {
            const auto savedIn = [&own = name](const Config &config) {
                return config.mappings.contains(own) ? std::optional(config.mappings.at(own)) : std::nullopt;
            };
            if (savedIn(latest) != savedIn(seen) && savedIn(latest) != mapping)
                refuseStaleConfig();
        }
        const Config changed = asked.draft.appliedTo(latest);
        if (changed.channels != latest.channels && !context.may(Right::Administer))
            throw Failure(Routes::tr("These files need a change to their channel’s rules, which only an administrator "
                                     "can make. Ask one to import them the first time."),
                          ErrorCode::Forbidden);
        latest = changed;
    });
}

Withdrawn withdrawRecords(const call::Withdraw &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    fileInbox(workspace, stepOf(context.progress(), 0, 3));
    const Withdrawn requested =
        WithdrawalDesk(workspace).request(asked.source, asked.note, context.act(), stepOf(context.progress(), 1, 3));
    return seeThrough(workspace, requested, context.act(), stepOf(context.progress(), 2, 3));
}

Withdrawn approveWithdrawal(const call::ApproveWithdrawal &asked, CallContext &context)
{
    const Withdrawn approved = WithdrawalDesk(context.workspace())
                                   .approve(asked.withdrawalId, context.act(), stepOf(context.progress(), 0, 2));
    return seeThrough(context.workspace(), approved, context.act(), stepOf(context.progress(), 1, 2));
}

} // namespace

void addImportsRoutes(Routes &routes)
{
    constexpr Topics kAllFigures{Topic::Records, Topic::Cases, Topic::Days};
    routes.job<call::SuggestMappings>(Lane::Worker, Right::Reconcile, {}, answerSuggestion);
    routes.job<call::PreviewFile>(Lane::Worker, Right::Reconcile, {}, answerPreview);
    routes.query<call::TryImport>(Lane::Worker, Right::Reconcile, [](const auto &asked, CallContext &context) {
        return tryImport(context.workspace(), asked.requests, asked.draft, context.act(), context.progress());
    });
    routes.job<call::ImportFiles>(Lane::Worker, Right::Reconcile, kAllFigures, importAndFile);
    routes.job<call::SaveImportDraft>(Lane::Writer, Right::Reconcile, {Topic::Settings}, saveDraft);

    routes.job<call::FindImports>(Lane::Worker, Right::Approve, {}, [](const auto &asked, CallContext &context) {
        return WithdrawalDesk(context.workspace()).find(asked.name, asked.sha256OfFile);
    });
    routes.job<call::TryWithdrawal>(Lane::Worker, Right::Approve, {}, [](const auto &asked, CallContext &context) {
        return WithdrawalDesk(context.workspace()).preview(asked.source, context.progress());
    });
    routes.job<call::Withdraw>(Lane::Worker, Right::Reconcile, kAllFigures, withdrawRecords);
    routes.job<call::ApproveWithdrawal>(Lane::Worker, Right::Approve, kAllFigures, approveWithdrawal);
    routes.job<call::RejectWithdrawal>(
        Lane::Worker, Right::Approve, {Topic::Records}, [](const auto &asked, CallContext &context) {
            WithdrawalDesk(context.workspace()).reject(asked.withdrawalId, asked.note, context.act());
        });
}

} // namespace fenhao
