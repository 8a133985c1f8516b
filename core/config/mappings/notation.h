#pragma once

#include "core/base/names.h"

#include <cstdint>

namespace fenhao {

enum class DecimalMark : std::uint8_t { Auto, Point, Comma };
constexpr auto namesOf(DecimalMark)
{
    return names("auto", "point", "comma");
}

/// The order of day and month in a date whose year comes last.
enum class DateOrder : std::uint8_t { Auto, DayFirst, MonthFirst };
constexpr auto namesOf(DateOrder)
{
    return names("auto", "day_first", "month_first");
}

enum class Format : std::uint8_t { JsonLines, Table, Wechat, Alipay, UnionPay, Paypal };
constexpr auto namesOf(Format)
{
    return names("jsonl", "table", "wechat", "alipay", "unionpay", "paypal");
}

} // namespace fenhao
