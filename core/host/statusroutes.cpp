#include "core/engine/decisions.h"
#include "core/host/routes.h"
#include "core/host/withheld.h"
#include "core/queries/status.h"
#include "core/queries/trends.h"
#include "core/queries/ttladvice.h"

namespace fenhao {
namespace {

WorkspaceStatus answerStatus(const call::GetStatus &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    WorkspaceStatus status = workspace.read([&] { return readStatus(workspace, asked.scope, wallClock()); });
    const Roster roster(workspace);
    status.person = roster.identify(context.session().credentials());
    status.operators = roster.operators();
    status.onNetworkShare = workspace.isOnNetworkShare();
    status.isServed = context.session().remote().has_value();
    context.host().describeRun(status);
    return shownTo(context, std::move(status));
}

void refuseRun(const call::Run & /*asked*/, CallContext & /*context*/)
{
    throw Failure(Routes::tr("The server follows the feeds by itself."), ErrorCode::Forbidden);
}

void signOut(const call::Stop & /*asked*/, CallContext &context)
{
    Workspace &workspace = context.workspace();
    workspace.write([&] { workspace.sessions().remove(context.session().credentials().tokenDigest.value()); });
}

void startRun(const call::Run &asked, WorkspaceHost &host, const Request &request)
{
    host.run(asked.until, [request](const Result<void> &outcome) {
        if (outcome)
            request.succeed({});
        else
            request.fail(outcome.error());
    });
}

void stopRun(const call::Stop & /*asked*/, WorkspaceHost &host, const Request &request)
{
    host.stop([request] { request.succeed({}); });
}

} // namespace

void addStatusRoutes(Routes &routes)
{
    routes.job<call::GetStatus>(Lane::Reader, std::nullopt, {}, answerStatus);
    routes.query<call::GetTrends>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return readTrends(context.workspace(), asked.channel, asked.length, wallClock());
    });
    routes.query<call::GetDelays>(Lane::Scanner, Right::Look, [](const auto & /*asked*/, CallContext &context) {
        return readDelays(context.workspace(), wallClock());
    });
    routes.query<call::CountRecheckTiers>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().keys().countByAttempts(asked.scope);
    });
    routes.job<call::Run>(Lane::Reader, Right::Look, {}, refuseRun);
    routes.job<call::Stop>(Lane::Writer, Right::Look, {}, signOut);
    routes.direct(startRun);
    routes.direct(stopRun);
    routes.change<call::SetFeedPaused>(Right::Reconcile, {Topic::Feeds}, [](const auto &asked, CallContext &context) {
        decisions::setFeedPaused(context.workspace(), asked.feed, asked.paused, context.act());
    });
    routes.change<call::DismissAlert>(Right::Reconcile, {Topic::Feeds}, [](const auto &asked, CallContext &context) {
        decisions::dismissAlert(context.workspace(), asked.alertId, context.act());
    });
}

} // namespace fenhao
