#include "core/api/values/importing.h"

namespace fenhao {

std::set<DayKey> daysOf(const std::vector<Result<Imported>> &results)
{
    std::set<DayKey> days;
    for (const Result<Imported> &result : results) {
        for (const Coverage &coverage : result && !result->file.held ? result->file.coverage : std::vector<Coverage>())
            days.insert(coverage.day);
    }
    return days;
}

} // namespace fenhao
