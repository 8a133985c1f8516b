#pragma once

#include "core/config/connections/connection.h"

namespace fenhao {

enum class Threshold : std::uint8_t {
    PoolPercent,
    OldestWaiting,
    MoneyAtRisk,
    ExpiryPercent,
    RecheckGrowth,
    LatePercent,
    FeedDown,
    Quarantined,
    DiskMiB,
    /// This is no alert, but the period over which the expiry rate, recheck growth and quarantined records are
    /// measured.
    Window
};
constexpr auto namesOf(Threshold)
{
    return names("pool_percent", "oldest_waiting_s", "money_at_risk", "expiry_percent", "recheck_growth",
                 "late_percent", "feed_down_s", "quarantined", "disk_mib", "window_s");
}

struct AlertRules
{
    static constexpr int kDecimals = 2;
    static constexpr std::int64_t kOne = 100;

    /// Each threshold is in hundredths of its unit. Zero turns an alert off.
    EnumArray<Threshold, std::int64_t> thresholds{{15 * kOne, 7200 * kOne, 100'000 * kOne, 5 * kOne, 100 * kOne,
                                                   90 * kOne, 60 * kOne, 100 * kOne, 2048 * kOne, 600 * kOne}};
    std::vector<Connection> webhooks{};

    Duration window() const { return Duration(thresholds[Threshold::Window] * 1000 / kOne); }
    bool operator==(const AlertRules &) const = default;
};

} // namespace fenhao
