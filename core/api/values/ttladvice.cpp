#include "core/api/values/ttladvice.h"

namespace fenhao {

using namespace std::chrono_literals;

TtlOutcome TtlOutcome::of(Duration ttl, const DelayHistogram &delays, const RecheckRules &rules)
{
    TtlOutcome outcome{ttl, delays.countAbove(ttl)};
    Duration asked = ttl;
    for (const Duration delay : rules.delays)
        outcome.rechecks += delays.countAbove(asked += delay);
    return outcome;
}

std::optional<TtlAdvice> TtlAdvice::of(const DelayHistogram &delays)
{
    constexpr std::int64_t kLeastRecords = 100;
    const std::optional<Duration> p95 = delays.percentile(95);
    const std::optional<Duration> p99 = delays.percentile(99);
    if (delays.count() < kLeastRecords || !p95 || !p99)
        return std::nullopt;
    const auto needed = std::max<Duration>({2 * *p95, *p99 * 3 / 2, 30s});
    const Duration step = needed < 2min ? 10s : 60s;
    return TtlAdvice{delays.count(), *p95, *p99, (needed + step - 1ms) / step * step};
}

} // namespace fenhao
