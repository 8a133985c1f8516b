#pragma once

#include "core/api/values/reasons.h"

namespace fenhao {

enum class IncidentCause : std::uint8_t {
    /// The two sides work the fee out at different rates.
    FeeRate,
    /// One side's amounts are a hundred times the other's.
    HundredTimes,
    /// One side has nothing between two times.
    Gap,
    /// The keys went overdue while one side sent nothing at all.
    Silence
};
constexpr auto namesOf(IncidentCause)
{
    return names("fee_rate", "hundred_times", "gap", "silence");
}

/// A group of open cases that have one cause.
struct Incident
{
    IncidentCause cause = IncidentCause::Gap;
    std::string channel{};
    /// The side that lacks the records, or whose amounts are the larger.
    Side side = Side::Channel;
    /// The fee rates are in hundredths of a percent.
    PerSide<std::int64_t> feeRates{};
    /// `first` and `last` span the times at which the cases' money moved.
    Instant first{};
    Instant last{};
    CaseTotals totals{};
    /// The cases' ids are sorted.
    std::vector<std::int64_t> cases{};

    /// An incident goes by the number of its first case.
    std::int64_t id() const { return cases.front(); }
};

} // namespace fenhao
