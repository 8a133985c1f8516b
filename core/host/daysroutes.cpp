#include "core/closing/approvaldesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/engine/filing.h"
#include "core/funds/tiefunds.h"
#include "core/host/allowances.h"
#include "core/host/routes.h"
#include "core/host/withheld.h"
#include "core/imports/importer.h"

namespace fenhao {
namespace {

Comparison fileAndCompare(const call::CompareDay &asked, CallContext &context)
{
    fileInbox(context.workspace(), context.progress());
    Comparison comparison = compareDay(context.workspace(), asked.day, context.act(), context.progress(),
                                       asked.evenIfFlood ? Flood::Allow : Flood::Refuse);
    finishTrailingWork(context.workspace());
    return comparison;
}

std::optional<Seal> finishAndClose(const call::CloseDay &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    finishTrailingWork(workspace); // A close counts the day's open cases.
    return workspace.write(
        [&] { return askToClose(workspace, asked.day, asked.seenComparisonId, asked.note, context.act()); });
}

void reopenAsSeen(const call::ReopenDay &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    workspace.write([&] {
        if (const auto closing = workspace.comparisons().closing(asked.day);
            closing && closing->comparisonId != asked.seenComparisonId)
            throw Failure(
                Routes::tr(
                    "The day has been compared and closed again in the meantime. Look at it before you reopen it."),
                ErrorCode::Stale);
        reopenDay(workspace, asked.day, asked.note, context.act());
    });
    if (workspace.withdrawals().areOldVerdictsDue())
        fileInbox(workspace);
}

Proposal approveProposal(const call::ApproveProposal &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    finishTrailingWork(workspace); // A close counts the day's open cases.
    Proposal proposal =
        workspace.write([&] { return ApprovalDesk(workspace).approve(asked.proposalId, context.act()); });
    try {
        fileInbox(workspace, context.progress());
        finishTrailingWork(workspace);
        tieFundsIfAble(workspace, wallClock());
    } catch (const Cancelled &) { // It is approved, and only the wait for a file's rows ends.
        return proposal;
    }
    return proposal;
}

} // namespace

void addDaysRoutes(Routes &routes)
{
    routes.query<call::ListDays>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return readDays(context.workspace(), asked.scope, asked.which, asked.page, wallClock())
            .map([&context](const DayRow &row) { return shownTo(context, row); });
    });
    routes.query<call::GetDay>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return shownTo(context, readDay(context.workspace(), asked.day, wallClock()));
    });
    routes.query<call::ListComparisonLines>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().comparisons().page(asked.filter, allowedPage(context, asked.page));
    });

    routes.job<call::CompareDay>(Lane::Worker, Right::Reconcile, {Topic::Days, Topic::Cases}, fileAndCompare);
    routes.change<call::DeclareQuietDay>(Right::Reconcile, {Topic::Days}, [](const auto &asked, CallContext &context) {
        return declareQuietDay(context.workspace(), asked.day, context.act());
    });
    routes.job<call::CloseDay>(Lane::Worker, Right::Reconcile, {Topic::Days}, finishAndClose);
    routes.job<call::ReopenDay>(Lane::Worker, Right::Reconcile, {Topic::Days}, reopenAsSeen);
    routes.job<call::ApproveProposal>(Lane::Worker, Right::Approve, {Topic::Records, Topic::Cases, Topic::Days},
                                      approveProposal);
    routes.change<call::RejectProposal>(Right::Approve, {Topic::Days}, [](const auto &asked, CallContext &context) {
        ApprovalDesk(context.workspace()).reject(asked.proposalId, asked.note, context.act());
    });
}

} // namespace fenhao
