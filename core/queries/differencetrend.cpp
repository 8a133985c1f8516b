#include "core/queries/differencetrend.h"

#include "core/store/workspace.h"

#include <map>

namespace fenhao {

DifferenceTrend readDifferenceTrend(Workspace &workspace, const Scope &scope)
{
    const std::optional<Day> last = scope.lastDay ? scope.lastDay : workspace.cases().lastDay({scope.channel});
    if (!last)
        return {};
    const Day lastMonday = *last - (std::chrono::weekday(*last) - std::chrono::Monday);
    DifferenceTrend trend{lastMonday - std::chrono::weeks(DifferenceTrend::kWeeks - 1)};

    std::map<std::tuple<std::string, CaseKind, Verdict, std::vector<Field>>, CauseTrend> causes;
    const CaseFilter filter{
        .scope = {scope.channel, trend.start, trend.mondayOf(DifferenceTrend::kWeeks) - std::chrono::days(1)},
        .kinds = kFindings | EnumSet{CaseKind::Difference}};
    workspace.cases().forEach(filter, [&](const CaseRow &row) {
        CauseTrend own{row.key.channel, row.kind};
        if (row.kind == CaseKind::Difference) {
            own.verdict = row.verdict;
            own.fields = row.fields;
        }
        CauseTrend &cause =
            causes.try_emplace({own.channel, own.kind, own.verdict, own.fields.values()}, own).first->second;
        cause.weeks.resize(DifferenceTrend::kWeeks);
        CauseTrend::Week &week =
            cause.weeks.at(static_cast<std::size_t>((row.day - trend.start) / std::chrono::weeks(1)));
        ++week.cases;
        week.atRisk.add(row.atRisk);
    });
    for (auto &[key, cause] : causes)
        trend.causes.push_back(std::move(cause));
    std::ranges::stable_sort(trend.causes, std::greater(), &CauseTrend::cases);
    return trend;
}

} // namespace fenhao
