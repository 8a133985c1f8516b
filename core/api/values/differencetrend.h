#pragma once

#include "core/api/values/caserow.h"

namespace fenhao {

/// How many cases of one cause a channel had in each week.
struct CauseTrend
{
    struct Week
    {
        std::int64_t cases = 0;
        Amounts atRisk{};
    };

    std::string channel;
    CaseKind kind = CaseKind::Difference;
    Verdict verdict = Verdict::Mismatch;
    FieldSet fields{};
    std::vector<Week> weeks{};

    std::int64_t cases() const;
};

/// The cases of some weeks, by the day of their payments, whatever has become of them since.
struct DifferenceTrend
{
    static constexpr int kWeeks = 12;

    /// The Monday on which the first week starts.
    Day start{};
    /// The cause with the most cases comes first.
    std::vector<CauseTrend> causes{};

    Day mondayOf(int week) const { return start + std::chrono::weeks(week); }
    /// Selects the cases of one cause from the first of those weeks to the last.
    CaseFilter casesOf(const CauseTrend &cause, int firstWeek, int lastWeek) const;
};

} // namespace fenhao
