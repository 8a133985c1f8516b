#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/config/config.h"

namespace fenhao {

/// How late each channel's records have come in the last week.
using ChannelDelays = std::map<std::string, DelayHistogram>;
inline constexpr int kAdviceDays = 7;

/// What a TTL would have led to, had it been in force for those records.
struct TtlOutcome
{
    Duration ttl{};
    /// `overdue` counts the keys that would have outlived the TTL, and `rechecks` the requests made about them before
    /// their record came.
    std::int64_t overdue = 0;
    std::int64_t rechecks = 0;

    static TtlOutcome of(Duration ttl, const DelayHistogram &delays, const RecheckRules &rules);
};

struct TtlAdvice
{
    std::int64_t records = 0;
    Duration p95{};
    Duration p99{};
    /// The larger of twice the P95 and one and a half times the P99, rounded up to ten seconds or to a minute.
    Duration ttl{};

    /// Returns nothing if there are too few records for a P99 to mean anything.
    static std::optional<TtlAdvice> of(const DelayHistogram &delays);
};

} // namespace fenhao
