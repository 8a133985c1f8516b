#pragma once

#include "core/base/zone.h"

#include <string>

namespace fenhao {

/// Reads a date and time of day with the year first: ISO 8601 in its extended or basic form, also with a space for
/// the `T`, slashes or dots in the date, or no leading zeros. With no offset it is in `zone`.
bool parseTime(std::string_view text, const Zone &zone, Instant &instant);
/// This overload is inline because returning an optional from a call stalls the processor for a third of the time that
/// parsing takes.
inline std::optional<Instant> parseTime(std::string_view text, const Zone &zone)
{
    Instant instant;
    return parseTime(text, zone, instant) ? std::optional(instant) : std::nullopt;
}

/// ISO 8601 with the zone's offset, and milliseconds only where there are any.
std::string formatTime(Instant instant, const Zone &zone);

/// `YYYY-MM-DD hh:mm:ss` on the zone's clock.
std::string formatReading(Instant instant, const Zone &zone);

/// `YYYY-MM-DD`.
std::string formatDay(Day day);
std::optional<Day> parseDay(std::string_view text);

} // namespace fenhao
