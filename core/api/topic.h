#pragma once

#include "core/base/names.h"

namespace fenhao {

/// What a change was about.
enum class Topic : std::uint8_t {
    /// The engine has started, stopped or committed. A commit can touch records, cases, feeds and alerts.
    Engine,
    Records,
    Cases,
    Days,
    Feeds,
    Settings,
    Operators,
    /// The audit log has grown, and nothing else has changed.
    Audit
};
constexpr auto namesOf(Topic)
{
    return names("engine", "records", "cases", "days", "feeds", "settings", "operators", "audit");
}

using Topics = EnumSet<Topic>;

} // namespace fenhao
