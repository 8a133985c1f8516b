#pragma once

#include "core/api/facets/all.h"
#include "core/host/callcontext.h"
#include "core/host/workspacehost.h"

#include <typeindex>

namespace fenhao {

/// Says for each kind of call where it runs, what right it takes, and what answers it. A handler takes the call and a
/// CallContext, returns the call's response, and throws Failure to refuse.
class Routes
{
    Q_DECLARE_TR_FUNCTIONS(Routes)

public:
    static const Routes &all();

    /// Returns at once. The request is answered in another thread.
    void dispatch(WorkspaceHost &host, const std::shared_ptr<SignedIn> &session, Request request) const;
    bool has(std::type_index call) const { return m_routes.contains(call); }

    /// The handler runs on one snapshot.
    template <typename Call>
    void query(Lane lane, Right right, auto handler)
    {
        add<Call>({lane, Wrapping::Read, right, {}}, handler);
    }

    /// The handler runs in one write transaction, and its changes are stored whole or not at all.
    template <typename Call>
    void change(Right right, Topics topics, auto handler)
    {
        add<Call>({Lane::Writer, Wrapping::Write, right, topics}, handler);
    }

    /// The handler makes its own transactions. With no right, it is not even checked that anyone is signed in.
    template <typename Call>
    void job(Lane lane, std::optional<Right> right, Topics topics, auto handler)
    {
        add<Call>({lane, Wrapping::None, right, topics}, handler);
    }

    /// Sends the calls for which `isSlow` is true to the scanner, in place of their route's lane.
    template <typename Call>
    void scanWhen(bool (*isSlow)(const Call &))
    {
        m_routes.at(typeid(Call)).isSlow = [isSlow](const std::any &call) {
            return isSlow(std::any_cast<const Call &>(call));
        };
    }

    /// The handler is called at once, must not wait, and sees to it that the request is answered. The client of a
    /// server gets the call's route that was added before instead.
    template <typename Call>
    void direct(void (*handler)(const Call &, WorkspaceHost &, const Request &))
    {
        m_routes[typeid(Call)].start = [handler](WorkspaceHost &host, const Request &request) {
            handler(std::any_cast<const Call &>(request.call), host, request);
        };
    }

private:
    enum class Wrapping : std::uint8_t { None, Read, Write };

    struct Route
    {
        Lane lane = Lane::Reader;
        Wrapping wrapping = Wrapping::None;
        std::optional<Right> right{};
        /// They are announced afterwards, even if it fails, since a job can fail halfway.
        Topics topics{};
        std::string name{};
        std::function<std::any(const std::any &call, CallContext &context)> handle{};
        std::function<bool(const std::any &call)> isSlow{};
        std::function<void(WorkspaceHost &host, const Request &request)> start{};

        /// An export that is asked for again has to be written again, so it is no command.
        bool isCommand() const { return right && !topics.empty() && topics != Topics{Topic::Audit}; }
    };

    template <typename Call>
    void add(Route route, auto handler)
    {
        route.name = nameOfCall<Call>();
        route.handle = [handler](const std::any &any, CallContext &context) {
            const auto &call = std::any_cast<const Call &>(any);
            if constexpr (std::is_void_v<typename Call::Response>) {
                handler(call, context);
                return std::any();
            } else {
                return std::make_any<typename Call::Response>(handler(call, context));
            }
        };
        m_routes[typeid(Call)] = std::move(route);
    }

    static void answer(const Route &route, CallContext &context, const Request &request);
    static std::any carryOut(const Route &route, CallContext &context, const Request &request);

    std::map<std::type_index, Route> m_routes;
};

/// There is one of these for each facet.
void addStatusRoutes(Routes &routes);
void addRecordsRoutes(Routes &routes);
void addCasesRoutes(Routes &routes);
void addImportsRoutes(Routes &routes);
void addDaysRoutes(Routes &routes);
void addFundsRoutes(Routes &routes);
void addReportsRoutes(Routes &routes);
void addAdminRoutes(Routes &routes);

} // namespace fenhao
