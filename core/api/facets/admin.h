#pragma once

#include "core/api/request.h"
#include "core/api/values/operator.h"
#include "core/api/values/recheck.h"
#include "core/api/values/rehearsal.h"
#include "core/api/values/trials.h"
#include "core/config/config.h"

namespace fenhao {

namespace call {

/// On a server, its response is the token for further calls, and it is the only call that needs none.
struct SignIn
{
    using Response = QString;
    QString name{};
    QString passphrase{};
};

/// An empty passphrase keeps the present one. `seen` is the operator as the person saw them, and is empty for a new
/// one. Whoever adds the first operator is signed in as that one. For a token, `passphrase` is the token.
struct SetOperator
{
    using Response = void;
    Operator person{};
    QString passphrase{};
    std::optional<Operator> seen{};
};

struct RemoveOperator
{
    using Response = void;
    QString name{};
};

struct ConfirmOperator
{
    using Response = void;
    QString name{};
};

struct ListSessions
{
    using Response = std::vector<RemoteSession>;
};

/// Signs an operator out of the server, wherever they are.
struct EndSessions
{
    using Response = void;
    QString name{};
};

/// It is refused if the configuration has changed since that version. Where the rules for comparing change, the
/// channel's keys are judged again.
struct SetConfig
{
    using Response = void;
    Config config{};
    std::int64_t seenVersion = 0;
    /// New tolerances, zones and cut-offs apply from this day on, or else from the day after each channel's last closed
    /// one.
    std::optional<Day> firstDay{};
};

struct Rehearse
{
    using Response = Rehearsal;
    Config draft{};
    Day day{};
    /// This is as in SetConfig.
    std::optional<Day> firstDay{};
};

struct TryFeed
{
    using Response = FeedTrial;
    FeedConfig feed{};
    Config draft{};
};

struct TrySource
{
    using Response = SourceTrial;
    Connection source{};
    Question question{};
    Config draft{};
};

/// Tries any connection that gives no events. An alert's webhook and the outbox are sent a test message.
struct TryConnection
{
    using Response = void;
    Connection connection{};
};

/// Keeps it in the keychain of the host's computer.
struct KeepSecret
{
    using Response = void;
    QString name{};
    QString secret{};
};

} // namespace call

/// Signing in, operators, settings, and trying connections from where the engine runs.
using AdminFacet = Facet<call::SignIn, call::SetOperator, call::RemoveOperator, call::ConfirmOperator,
                         call::ListSessions, call::EndSessions, call::SetConfig, call::Rehearse, call::TryFeed,
                         call::TrySource, call::TryConnection, call::KeepSecret>;

} // namespace fenhao
