#include "core/base/timetext.h"

#include "core/base/datetime.h"
#include "core/base/platform/lanes.h"

namespace fenhao {
namespace {

using namespace std::chrono;

// Dates outside these are a database's way to say "none", such as 0001-01-01 and 9999-12-31.
constexpr Day kFirstDay(1900y / January / 1);
constexpr Day kLastDay(9999y / January / 1);

/// Reads a text from left to right. Any step that fails makes succeeded() false, so callers check only once.
class Scanner
{
public:
    explicit Scanner(std::string_view text)
        : m_rest(text)
    {}

    bool atEnd() const { return m_rest.empty(); }
    bool atDigit() const { return !atEnd() && m_rest.front() >= '0' && m_rest.front() <= '9'; }
    bool succeeded() const { return !m_failed && atEnd(); }
    void require(bool condition) { m_failed = m_failed || !condition; }

    bool skip(std::string_view anyOf)
    {
        const bool found = !m_rest.empty() && std::ranges::find(anyOf, m_rest.front()) != anyOf.end();
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    int number(int minDigits, int maxDigits, int maxValue)
    {
        int value = 0;
        int digits = 0;
        for (; digits < maxDigits && atDigit(); ++digits) {
            value = value * 10 + (m_rest.front() - '0');
            m_rest.remove_prefix(1);
        }
        require(digits >= minDigits && value <= maxValue);
        return value;
    }

private:
    std::string_view m_rest;
    bool m_failed = false;
};

Day scanDate(Scanner &in)
{
    const int yearNumber = in.number(4, 4, 9999);
    const bool separated = in.skip("-/.");
    const int minDigits = separated ? 1 : 2;
    const int monthNumber = in.number(minDigits, 2, 12);
    in.require(in.skip("-/.") == separated);
    const year_month_day date = year(yearNumber) / monthNumber / in.number(minDigits, 2, 31);
    in.require(date.ok());
    return date.ok() ? Day(date) : Day();
}

Duration scanTimeOfDay(Scanner &in)
{
    Duration time = hours(in.number(1, 2, 24));
    const bool separated = in.skip(":");
    time += minutes(in.number(2, 2, 59));
    if (separated ? in.skip(":") : in.atDigit()) {
        time += seconds(in.number(2, 2, 60));
        if (in.skip(".,")) {
            in.require(in.atDigit());
            for (int weight = 100; in.atDigit(); weight /= 10)
                time += Duration(weight * in.number(1, 1, 9));
        }
    }
    in.require(time <= 24h);
    return time;
}

Duration scanOffset(Scanner &in)
{
    in.skip(" ");
    if (in.skip("Zz"))
        return 0ms;
    const bool west = in.skip("-");
    in.require(west || in.skip("+"));
    Duration offset = hours(in.number(2, 2, 18));
    if (in.skip(":") || in.atDigit())
        offset += minutes(in.number(2, 2, 59));
    return west ? -offset : offset;
}

/// Nearly every time begins as `2026-11-11 14:00:03`, or has a `T` for the space. readUsual() reads that form without
/// the Scanner.
constexpr std::size_t kUsualBytes = 19;

bool readUsual(std::string_view text, LocalTime &reading)
{
    if (text.size() < kUsualBytes || (text[10] != 'T' && text[10] != ' '))
        return false;
    // Each byte must lie between the corresponding bytes of `least` and `most`. Two overlapping 16-byte checks, at
    // offsets 0 and 3, cover the 19 bytes.
    const auto fits = [text](std::size_t from, const char *least, const char *most) {
        const Lanes lanes = lanesAt(text.data() + from);
        return (lanes >= lanesAt(least)) & (lanes <= lanesAt(most));
    };
    const auto hits = fits(0, "2000-00-00 00:00", "2999-19-39T29:59") & fits(3, "0-00-00 00:00:00", "9-19-39T29:59:59");
    if (marksOf<sizeof(Lanes)>([hits](std::size_t /*at*/) { return hits; }) != 0xFFFF)
        return false;
    const auto pair = [text](std::size_t at) { return (text[at] - '0') * 10 + (text[at + 1] - '0'); };
    const year_month_day date = year(pair(0) * 100 + pair(2)) / pair(5) / pair(8);
    reading = Day(date) + hours(pair(11)) + minutes(pair(14)) + seconds(pair(17));
    return date.ok() && pair(11) < 24;
}

} // namespace

// Flattening keeps the Scanner in registers and makes its patterns constants.
[[gnu::flatten]] bool parseTime(std::string_view text, const Zone &zone, Instant &instant)
{
    LocalTime reading;
    const bool usual = readUsual(text, reading) &&
                       (text.size() == kUsualBytes || (text[kUsualBytes] != '.' && text[kUsualBytes] != ','));
    Scanner in(text.substr(usual ? kUsualBytes : 0));
    if (!usual) {
        const Day date = scanDate(in);
        in.require(date >= kFirstDay && date < kLastDay);
        in.skip("Tt ");
        reading = date + scanTimeOfDay(in);
    }
    instant = in.succeeded() ? zone.toInstant(reading) : Instant(reading.time_since_epoch() - scanOffset(in));
    return in.succeeded();
}

std::string formatTime(Instant instant, const Zone &zone)
{
    return toDateTime(instant, duration_cast<seconds>(zone.offsetAt(instant)))
        .toString(toMillis(instant) % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs)
        .toStdString();
}

std::string formatReading(Instant instant, const Zone &zone)
{
    const Day day = zone.dayOf(instant);
    const hh_mm_ss time(zone.toLocal(instant) - day);
    const auto twoDigits = [](auto part) { return std::to_string(100 + part.count()).substr(1); };
    return formatDay(day) + ' ' + twoDigits(time.hours()) + ':' + twoDigits(time.minutes()) + ':' +
           twoDigits(time.seconds());
}

std::string formatDay(Day day)
{
    const year_month_day date(day);
    const auto twoDigits = [](unsigned number) { return (number < 10 ? "-0" : "-") + std::to_string(number); };
    return std::to_string(static_cast<int>(date.year())) + twoDigits(static_cast<unsigned>(date.month())) +
           twoDigits(static_cast<unsigned>(date.day()));
}

std::optional<Day> parseDay(std::string_view text)
{
    Scanner in(text);
    const Day date = scanDate(in);
    return in.succeeded() ? std::optional(date) : std::nullopt;
}

} // namespace fenhao
