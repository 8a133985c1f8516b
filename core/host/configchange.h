#pragma once

#include "core/host/callcontext.h"

namespace fenhao {

/// Changes the latest configuration, and sees to it that the verdicts follow. `change` is also given the version that
/// the person started from, and may throw Failure. Returns the new version. Outside any transaction.
std::int64_t changeConfig(CallContext &context, std::int64_t seenVersion,
                          const std::function<void(Config &latest, const Config &seen)> &change,
                          std::optional<Day> firstDay = {});

[[noreturn]] void refuseStaleConfig();

} // namespace fenhao
