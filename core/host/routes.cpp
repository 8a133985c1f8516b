#include "core/host/routes.h"

#include "core/api/wire/callcodec.h"
#include "core/base/assertion.h"
#include "core/base/logging.h"

namespace fenhao {

const Routes &Routes::all()
{
    static const Routes routes = [] {
        Routes made;
        for (const auto addFacet : {addStatusRoutes, addRecordsRoutes, addCasesRoutes, addImportsRoutes, addDaysRoutes,
                                    addFundsRoutes, addReportsRoutes, addAdminRoutes})
            addFacet(made);
        return made;
    }();
    return routes;
}

void Routes::dispatch(WorkspaceHost &host, const std::shared_ptr<SignedIn> &session, Request request) const
{
    const auto found = m_routes.find(request.call.type());
    assertThat(found != m_routes.end(), "every call has a route");
    const Route &route = found->second;
    if (route.start && !session->remote()) {
        route.start(host, request);
        return;
    }
    const Lane lane = route.isSlow && route.isSlow(request.call) ? Lane::Scanner : route.lane;
    host.post(lane, [&host, &route, lane, session, request = std::move(request)] {
        const ScopedLanguage spoken(request.language);
        const ScopedAudience addressed(request.audience);
        CallContext context(host, lane, *session, request);
        answer(route, context, request);
    });
}

void Routes::answer(const Route &route, CallContext &context, const Request &request)
{
    QElapsedTimer timer;
    timer.start();
    std::any response;
    const Result<void> done = attempt([&] {
        if (request.control->isCancelled())
            throw Cancelled();
        try {
            response = carryOut(route, context, request);
        } catch (const ArchiveAway &) {
            // The failure names the archive's path, which not every role is told.
            if (context.may(Right::SeeBooks))
                throw;
            throw Failure(tr("Those records are in an archive that cannot be read now. Ask an analyst."));
        }
    });
    if (!done || !route.topics.empty())
        qCInfo(logHost) << route.name.c_str() << (done ? "done" : nameOf(done.error().code).data()) << "in"
                        << timer.elapsed() << "ms";

    if (!route.topics.empty())
        context.host().announce(route.topics);
    if (done)
        request.succeed(response);
    else
        request.fail(done.error());
}

std::any Routes::carryOut(const Route &route, CallContext &context, const Request &request)
{
    std::any response;
    // It is set once a command has been carried out, and is not a repeat.
    std::optional<CommandTable::Command> done;
    const auto run = [&] {
        // A server checks a token when the request comes, but it may have been revoked while the call was queued.
        if (!route.right && context.session().remote() && request.call.type() != typeid(call::SignIn))
            context.require(Right::Look);
        if (route.right)
            context.require(*route.right);
        // A repeat queues in the same lane as the first, so the first has ended by now.
        const CommandTable::Command command{request.id, route.name, context.act().actor};
        if (const auto earlier =
                route.isCommand() ? context.workspace().commands().responseTo(command) : std::nullopt) {
            response = CallCodec::of(request.call).response.read(*earlier);
            return;
        }
        response = route.handle(request.call, context);
        if (route.isCommand())
            done = command;
    };
    const auto remember = [&] {
        if (done)
            context.workspace().commands().add(*done, CallCodec::of(request.call).response.write(response));
    };
    switch (route.wrapping) {
    case Wrapping::None:
        run();
        // A job's work stands even if this fails. Doing it again would be refused as stale, or change nothing.
        if (done)
            std::ignore = attempt([&] { context.workspace().write(remember); });
        break;
    case Wrapping::Read: context.workspace().read(run); break;
    case Wrapping::Write:
        context.workspace().setBacklog(false); // The last change may have been a large one.
        context.workspace().write([&] {
            run();
            remember();
        });
        break;
    }
    return response;
}

} // namespace fenhao
