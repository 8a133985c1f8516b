#pragma once

#include "core/api/request.h"
#include "core/api/values/page.h"
#include "core/api/values/status.h"
#include "core/api/values/ttladvice.h"

namespace fenhao {

enum class RunUntil : std::uint8_t { Stopped, Idle };

namespace call {

/// It needs no sign-in, except on a server.
struct GetStatus
{
    using Response = WorkspaceStatus;
    Scope scope{};
};

/// An empty channel is all of them.
struct GetTrends
{
    using Response = Trends;
    std::string channel{};
    Duration length{};
};

struct GetDelays
{
    using Response = ChannelDelays;
};

/// Counts the keys in recheck by the attempts that they have used.
struct CountRecheckTiers
{
    using Response = std::vector<std::int64_t>;
    Scope scope{};
};

/// Follows the feeds. It is answered when that ends, or at once if another process is doing it. It needs no sign-in.
/// A server follows them by itself, and refuses this.
struct Run
{
    using Response = void;
    RunUntil until = RunUntil::Stopped;
};

/// Ends Run once all that was read is committed, and lets go of the workspace's files. On a server, it only signs the
/// caller out.
struct Stop
{
    using Response = void;
};

struct SetFeedPaused
{
    using Response = void;
    std::string feed{};
    bool paused = true;
};

struct DismissAlert
{
    using Response = void;
    std::int64_t alertId = 0;
};

} // namespace call

/// How the workspace stands, and the running of its feeds.
using StatusFacet = Facet<call::GetStatus, call::GetTrends, call::GetDelays, call::CountRecheckTiers, call::Run,
                          call::Stop, call::SetFeedPaused, call::DismissAlert>;

} // namespace fenhao
