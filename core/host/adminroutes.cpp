#include "core/alerts/alerthook.h"
#include "core/closing/rehearsal.h"
#include "core/feeds/trial.h"
#include "core/host/allowances.h"
#include "core/host/configchange.h"
#include "core/host/routes.h"
#include "core/lookups/source.h"
#include "core/net/redisclient.h"
#include "core/net/secrets.h"
#include "core/routine/routine.h"
#include "core/store/sqlite/runlock.h"

#include <QFileInfo>

namespace fenhao {
namespace {

QString signIn(const call::SignIn &asked, CallContext &context)
{
    // However many are tried, the engine gets the processor first.
    lowerPriorityOfThisThread();
    Workspace &workspace = context.workspace();
    const Credentials signedIn =
        Roster(workspace).signIn(context.session().credentials(), asked.name, asked.passphrase);
    if (const std::optional<RemoteCaller> &remote = context.session().remote())
        return workspace.write([&] { return Roster(workspace).openSession(signedIn, remote->address, wallClock()); });
    context.session().setCredentials(signedIn.name, signedIn.digest);
    return {};
}

void removeOperator(const call::RemoveOperator &asked, CallContext &context)
{
    Roster roster(context.workspace());
    roster.remove(asked.name, context.session().credentials(), context.act().at);
    if (context.session().remote() && roster.operators().empty())
        throw Failure(Routes::tr("A server needs at least one operator."));
}

void setOperator(const call::SetOperator &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    SignedIn &session = context.session();
    const OperatorRow wanted =
        asked.passphrase.isEmpty() ? OperatorRow{asked.person} : Roster::withPassphrase(asked.person, asked.passphrase);
    const OperatorRow stored = workspace.write([&] {
        const std::vector<Operator> before = Roster(workspace).operators();
        // This comes first, so that someone with no right to it is told that instead.
        OperatorRow row = Roster(workspace).set(wanted, session.credentials(), wallClock());
        const auto known = std::ranges::find(before, row.person.name, &Operator::name);
        if ((known == before.end() ? std::nullopt : std::optional(*known)) != asked.seen)
            throw Failure(
                Routes::tr("Someone has added, changed or removed %1 in the meantime, so nothing was changed.")
                    .arg(row.person.name),
                ErrorCode::Stale);
        return row;
    });
    if (!Roster(workspace).identify(session.credentials()))
        session.setCredentials(stored.person.name, stored.digest);
}

void setConfig(const call::SetConfig &asked, CallContext &context)
{
    changeConfig(
        context, asked.seenVersion,
        [&asked](Config &latest, const Config &seen) {
            if (latest != seen)
                refuseStaleConfig();
            latest = asked.config;
        },
        asked.firstDay);
}

void requireAllowed(const CallContext &caller, const Connection &connection)
{
    Config tried;
    tried.poolRedis = connection; // Only what it reaches counts, and not what for.
    requireAllowedReach(caller, tried);
}

FeedTrial answerFeedTrial(const call::TryFeed &asked, CallContext &context)
{
    Config tried;
    tried.feeds = {asked.feed};
    requireAllowedReach(context, tried);

    Workspace &workspace = context.workspace();
    const auto hasThePort = [&](const FeedConfig &own) {
        return own.type == FeedType::Webhook && own.connection == asked.feed.connection &&
               workspace.feeds().read(own.name).status.state == FeedState::Live;
    };
    FeedTrial listening;
    listening.alreadyListening = RunLock::holder(context.host().location().path()) &&
                                 std::ranges::any_of(workspace.configs().latest().feeds, hasThePort);
    return listening.alreadyListening ? listening : tryFeed(asked.feed, asked.draft);
}

SourceTrial answerSourceTrial(const call::TrySource &asked, CallContext &context)
{
    requireAllowed(context, asked.source);
    Question dated = asked.question;
    dated.time = wallClock();
    return trySource(asked.source, dated, asked.draft);
}

void tryConnection(const call::TryConnection &asked, CallContext &context)
{
    requireAllowed(context, asked.connection);
    if (asked.connection.connector == Connector::AlertHook)
        AlertHook::postTest(asked.connection, QFileInfo(context.host().location().path()).completeBaseName());
    else if (asked.connection.connector != Connector::RedisPool)
        tryRoutineConnection(asked.connection, wallClock(), context.progress());
    else
        RedisClient(asked.connection)
            .runAll({{"SET", "fenhao:test", "1", "EX", "10"}, {"GET", "fenhao:test"}, {"DEL", "fenhao:test"}});
}

} // namespace

void addAdminRoutes(Routes &routes)
{
    routes.job<call::SignIn>(Lane::Doorman, std::nullopt, {}, signIn);
    // Hashing a passphrase is slow, and anyone may ask for it.
    routes.job<call::SetOperator>(Lane::Prober, Right::Look, {Topic::Operators}, setOperator);
    routes.change<call::RemoveOperator>(Right::Administer, {Topic::Operators}, removeOperator);
    routes.query<call::ListSessions>(Lane::Reader, Right::Administer, [](const auto & /*asked*/, CallContext &context) {
        return context.workspace().sessions().all(wallClock());
    });
    routes.change<call::EndSessions>(
        Right::Administer, {Topic::Operators},
        [](const auto &asked, CallContext &context) { Roster(context.workspace()).endSessionsOf(asked.name); });
    routes.change<call::ConfirmOperator>(
        Right::Approve, {Topic::Operators}, [](const auto &asked, CallContext &context) {
            Roster(context.workspace()).confirm(asked.name, context.session().credentials(), context.act().at);
        });
    routes.job<call::SetConfig>(Lane::Writer, Right::Administer, {Topic::Settings}, setConfig);
    routes.query<call::Rehearse>(Lane::Worker, Right::Look, [](const auto &asked, CallContext &context) {
        return rehearse(context.workspace(), asked.draft, asked.day, asked.firstDay, context.progress());
    });

    routes.job<call::TryFeed>(Lane::Prober, Right::Administer, {}, answerFeedTrial);
    routes.job<call::TrySource>(Lane::Prober, Right::Administer, {}, answerSourceTrial);
    routes.job<call::TryConnection>(Lane::Prober, Right::Administer, {}, tryConnection);
    routes.job<call::KeepSecret>(Lane::Prober, Right::Administer, {}, [](const auto &asked, CallContext &context) {
        requireAnyConnection(context);
        Secrets::keepInKeychain(asked.name, asked.secret);
    });
}

} // namespace fenhao
