#include "core/api/values/differencetrend.h"

namespace fenhao {

std::int64_t CauseTrend::cases() const
{
    std::int64_t sum = 0;
    for (const Week &week : weeks)
        sum += week.cases;
    return sum;
}

CaseFilter DifferenceTrend::casesOf(const CauseTrend &cause, int firstWeek, int lastWeek) const
{
    CaseFilter filter{.scope = {cause.channel, mondayOf(firstWeek), mondayOf(lastWeek + 1) - std::chrono::days(1)},
                      .kinds = {cause.kind}};
    if (cause.kind == CaseKind::Difference) {
        filter.verdicts = {cause.verdict};
        filter.fields = cause.fields;
    }
    return filter;
}

} // namespace fenhao
