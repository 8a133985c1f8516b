#pragma once

#include "core/formats/rejection.h"
#include "core/formats/zone.h"

namespace fenhao {

enum class DecimalMark : std::uint8_t { Auto, Point, Comma };
constexpr auto namesOf(DecimalMark)
{
    return names("auto", "point", "comma");
}

/// Of a date whose year comes last.
enum class DateOrder : std::uint8_t { Auto, DayFirst, MonthFirst };
constexpr auto namesOf(DateOrder)
{
    return names("auto", "day_first", "month_first");
}

/// How a table writes its amounts and times. With `Auto`, a value that could be read two ways is a flaw.
struct Spelling
{
    DecimalMark decimalMark = DecimalMark::Auto;
    DateOrder dateOrder = DateOrder::Auto;
    /// Amounts are in fen, cents and so on.
    bool minorUnits = false;
    /// The day from which a workbook counts its dates.
    std::optional<Day> serialEpoch{};
};

/// An amount as the contract writes it, in minor units.
tl::expected<Minor, Flaw> parsePlainAmount(std::string_view text, int decimals, int wholeDigits = kAmountDigits);

/// Also takes thousands separators, a decimal comma, the currency's own sign, and brackets for a minus.
tl::expected<Minor, Flaw> parseSpelledAmount(std::string_view text, Currency currency, const Spelling &spelling);

/// Also takes the year last, a month's name, 年月日, AM and PM, Unix time and a workbook's day count.
tl::expected<Instant, Flaw> parseSpelledTime(std::string_view text, const Zone &zone, const Spelling &spelling);

/// Works out a file's spelling from those of its values that can be read only one way.
class SpellingSurvey
{
public:
    void addAmount(std::string_view text);
    void addTime(std::string_view text);

    DecimalMark decimalMark(char separator) const;
    DateOrder dateOrder() const;
    /// A time that can be read two ways, when no other settles which.
    std::optional<std::string> ambiguousTime() const;

private:
    int m_pointLead = 0;
    int m_dayFirstLead = 0;
    bool m_sawComma = false;
    std::optional<std::string> m_ambiguousTime;
    Zone m_zone{"UTC"};
};

} // namespace fenhao
