#pragma once

#include <chrono>

namespace fenhao {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

/// LocalTime is a reading of some zone's wall clock, and Day is a date on that zone's calendar.
using LocalTime = std::chrono::local_time<Duration>;
using Day = std::chrono::local_days;

constexpr std::int64_t toMillis(Instant instant)
{
    return instant.time_since_epoch().count();
}

constexpr Instant fromMillis(std::int64_t millis)
{
    return Instant(Duration(millis));
}

} // namespace fenhao
