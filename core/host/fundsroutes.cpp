#include "core/api/facets/funds.h"
#include "core/base/clock.h"
#include "core/closing/months.h"
#include "core/engine/filing.h"
#include "core/funds/fundrows.h"
#include "core/funds/payoutdesk.h"
#include "core/funds/tiefunds.h"
#include "core/funds/vouchers.h"
#include "core/host/routes.h"
#include "core/reports/voucherexport.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

/// Returns the workspace, once its funds reflect all that has been imported.
Workspace &tiedWorkspace(CallContext &context)
{
    Workspace &workspace = context.workspace();
    const WorkspaceState state = workspace.state();
    if (state.bundleDay)
        throw Failure(Routes::tr("The funds need the files of other days, which a bundle does not hold. Its day’s are "
                                 "in the zip, under reports."));
    if (!state.isBackup && !areFundsTied(workspace)) {
        fileInbox(workspace, stepOf(context.progress(), 0, 2));
        tieFunds(workspace, wallClock(), stepOf(context.progress(), 1, 2));
    }
    return workspace;
}

/// Adds a call that answers from one snapshot of the tied funds.
template <typename Call>
void addFundsQuery(Routes &routes, auto answer)
{
    routes.job<Call>(Lane::Scanner, Right::SeeBooks, {}, [answer](const Call &asked, CallContext &context) {
        Workspace &workspace = tiedWorkspace(context);
        return workspace.read([&] { return answer(asked, workspace); });
    });
}

std::vector<TieSuggestion> suggestTies(const call::SuggestTies &asked, Workspace &workspace)
{
    const FundBooks books(workspace);
    for (const Payout &payout : books.matcher().payouts()) {
        if (payout.channel == asked.channel && payout.reference == asked.payout)
            return books.matcher().suggestionsFor(payout);
    }
    throw Failure(Routes::tr("The channel has no payout “%1”.").arg(toQString(asked.payout)), ErrorCode::NotFound);
}

std::optional<std::int64_t> tiePayouts(const call::TiePayouts &asked, CallContext &context)
{
    Workspace &workspace = tiedWorkspace(context);
    const std::optional<std::int64_t> proposal =
        workspace.write([&] { return PayoutDesk(workspace).tie(asked.tie, context.act()); });
    tieFundsIfAble(workspace, wallClock());
    return proposal;
}

void untiePayouts(const call::UntiePayouts &asked, CallContext &context)
{
    Workspace &workspace = tiedWorkspace(context);
    workspace.write([&] { PayoutDesk(workspace).untie(asked.tieId, asked.note, context.act()); });
    tieFundsIfAble(workspace, wallClock());
}

} // namespace

void addFundsRoutes(Routes &routes)
{
    addFundsQuery<call::GetFunds>(
        routes, [](const auto &asked, Workspace &workspace) { return FundBooks(workspace).within(asked.scope); });
    addFundsQuery<call::ListFundRows>(
        routes, [](const auto &asked, Workspace &workspace) { return listFundRows(workspace, asked.filter); });
    addFundsQuery<call::SuggestTies>(routes, suggestTies);
    addFundsQuery<call::ListMonths>(routes, [](const auto &asked, Workspace &workspace) {
        return readMonths(workspace, asked.scope, wallClock());
    });
    addFundsQuery<call::PreviewVouchers>(
        routes, [](const auto &asked, Workspace &workspace) { return Vouchers(workspace).preview(asked.scope); });

    routes.job<call::TiePayouts>(Lane::Worker, Right::Reconcile, {Topic::Cases, Topic::Days}, tiePayouts);
    routes.job<call::UntiePayouts>(Lane::Worker, Right::Reconcile, {Topic::Cases, Topic::Days}, untiePayouts);
    routes.job<call::CloseMonth>(
        Lane::Worker, Right::Reconcile, {Topic::Days}, [](const auto &asked, CallContext &context) {
            Workspace &workspace = tiedWorkspace(context);
            const MonthKey month = MonthKey::of(asked.month.channel, asked.month.firstDay);
            return workspace.write(
                [&] { return askToCloseMonth(workspace, month, asked.seenFigures, asked.note, context.act()); });
        });
    routes.change<call::ReopenMonth>(Right::Reconcile, {Topic::Days}, [](const auto &asked, CallContext &context) {
        reopenMonth(context.workspace(), asked.month, asked.note, context.act());
    });
    routes.job<call::ExportVouchers>(Lane::Publisher, Right::Reconcile, {Topic::Audit},
                                     [](const auto &asked, CallContext &context) {
                                         return exportVouchers(tiedWorkspace(context), asked, context.act());
                                     });
}

} // namespace fenhao
