#include "core/api/values/month.h"

#include "core/base/timetext.h"

namespace fenhao {

MonthKey MonthKey::of(const std::string &channel, Day day)
{
    const std::chrono::year_month_day date(day);
    return {channel, Day(date.year() / date.month() / 1)};
}

Day MonthKey::lastDay() const
{
    const std::chrono::year_month_day date(firstDay);
    return Day(date.year() / date.month() / std::chrono::last);
}

std::string MonthKey::name() const
{
    return formatDay(firstDay).substr(0, std::string_view("2026-11").size());
}

} // namespace fenhao
