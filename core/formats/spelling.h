#pragma once

#include "core/api/values/rejection.h"
#include "core/base/zone.h"
#include "core/base/zonenames.h"
#include "core/config/mappings/notation.h"

namespace fenhao {

/// How a table writes its amounts and times. With `Auto`, a value that could be read two ways is a flaw.
struct Spelling
{
    DecimalMark decimalMark = DecimalMark::Auto;
    DateOrder dateOrder = DateOrder::Auto;
    /// Amounts are in fen, cents and so on.
    bool minorUnits = false;
    /// The day from which a workbook counts its dates.
    std::optional<Day> serialEpoch{};
    /// Edition::First refuses currency codes, zone names and dates with no time.
    Edition edition = kCurrentEdition;
    /// The mapping's words for time zones, if it has any.
    const ZoneWords *zones = nullptr;
};

/// Parses a plain decimal such as `-12.30`, as Fenhao's own event format writes it, into minor units.
tl::expected<Minor, Flaw> parsePlainAmount(std::string_view text, int decimals, int wholeDigits = kAmountDigits);

/// Like parsePlainAmount(), but also accepts thousands separators, a decimal comma, the currency's own sign or code,
/// and brackets for a minus.
tl::expected<Minor, Flaw> parseSpelledAmount(std::string_view text, Currency currency, const Spelling &spelling);

/// The currency whose code is written in an amount such as `USD 12.00`.
std::optional<Currency> currencyIn(std::string_view amount);

/// Like parseTime(), but also accepts the year last, a month's name, 年月日, AM and PM, a zone's name, Unix time and a
/// workbook's day count. A date with no time is taken as midnight.
tl::expected<Instant, Flaw> parseSpelledTime(std::string_view text, const Zone &zone, const Spelling &spelling);

/// A workbook's count of days as a date and a time of day, either of which is empty where the count has none.
/// Both are empty for text that is no such count.
std::pair<std::string, std::string> splitSerial(std::string_view text, Day epoch);

/// Joins the date from a date column and the time of day from a time column, dropping whatever else either cell holds.
std::string joinDateAndTime(std::string_view date, std::string_view time, const Spelling &spelling);

/// Works out a file's spelling from those of its values that can be read only one way.
class SpellingSurvey
{
public:
    void addAmount(std::string_view amount);
    void addTime(std::string_view written);

    DecimalMark decimalMark(char separator) const;
    DateOrder dateOrder() const;
    /// Returns a time whose day and month could be swapped, if the file's other times do not settle the order.
    std::optional<std::string> ambiguousTime() const;

private:
    int m_pointLead = 0;
    int m_dayFirstLead = 0;
    bool m_sawComma = false;
    std::optional<std::string> m_ambiguousTime;
    Zone m_zone{"UTC"};
};

} // namespace fenhao
