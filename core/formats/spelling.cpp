#include "core/formats/spelling.h"

#include "core/base/result.h"
#include "core/base/timetext.h"
#include "core/formats/recordfields.h"

#include <QLocale>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace fenhao {
namespace {

constexpr std::size_t kLongestValue = 64;
constexpr int kConvincingLead = 50;

bool strip(std::string_view &text, std::string_view prefix, std::string_view suffix = {})
{
    if (text.size() < prefix.size() + suffix.size() || !text.starts_with(prefix) || !text.ends_with(suffix))
        return false;
    text = trimmed(text.substr(prefix.size(), text.size() - prefix.size() - suffix.size()));
    return true;
}

/// Only a sign that fits the currency is stripped, so that dollars are never taken for yuan.
void stripCurrency(std::string_view &text, std::optional<Currency> currency)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSigns{
        {{"¥", "CNY CNH JPY"},
         {"￥", "CNY CNH JPY"},
         {"元", "CNY CNH"},
         {"€", "EUR"},
         {"£", "GBP"},
         {"$", "USD AUD CAD HKD NZD SGD TWD"}}};
    for (const auto &[sign, codes] : kSigns) {
        if ((!currency || codes.find(currency->code()) != std::string_view::npos) && !strip(text, sign))
            strip(text, {}, sign);
    }
}

/// Takes a currency's code, or a dollar sign that names its country, out of an amount.
std::pair<std::optional<Currency>, std::string> splitCode(std::string_view text)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kOtherNames{{{"rmb", "CNY"},
                                                                                               {"人民币", "CNY"},
                                                                                               {"cn¥", "CNY"},
                                                                                               {"us$", "USD"},
                                                                                               {"hk$", "HKD"},
                                                                                               {"nt$", "TWD"},
                                                                                               {"a$", "AUD"},
                                                                                               {"ca$", "CAD"},
                                                                                               {"s$", "SGD"}}};
    static const QRegularExpression code(
        QStringLiteral(R"((?<![A-Za-z])(?:[A-Za-z]{3}(?![A-Za-z])|[A-Za-z]{1,2}[$¥])|人民币)"));
    if (text.size() > kLongestValue || text.find_first_not_of("0123456789.,- ") == std::string_view::npos)
        return {std::nullopt, std::string(text)};
    QString written = toQString(text);
    const QRegularExpressionMatch match = code.match(written);
    const std::string name = asciiLower(match.captured().toStdString());
    const auto *other = std::ranges::find(kOtherNames, name, [](const auto &own) { return own.first; });
    const std::optional<Currency> currency = Currency::fromCode(other == kOtherNames.end() ? name : other->second);
    if (currency)
        written.remove(match.capturedStart(), match.capturedLength());
    return {currency, written.trimmed().toStdString()};
}

/// Rewrites an amount as a plain decimal. Returns an empty string if the text is no amount under this decimal mark.
std::string plainAmount(std::string_view text, std::optional<Currency> currency, DecimalMark mark)
{
    if (text.size() > kLongestValue)
        return {};
    stripCurrency(text, currency);
    const bool negative = strip(text, "-") || strip(text, "−") || strip(text, "(", ")") || strip(text, {}, "-");
    stripCurrency(text, currency);

    static const QRegularExpression withPoint(
        QStringLiteral(R"(^\+?(\d*|[1-9]\d{0,2}(?:[, '’\x{A0}\x{202F}]\d{3})+)(?:\.(\d+))?\h?$)"));
    static const QRegularExpression withComma(
        QStringLiteral(R"(^\+?(\d*|[1-9]\d{0,2}(?:[. '’\x{A0}\x{202F}]\d{3})+)(?:,(\d+))?\h?$)"));
    const QRegularExpressionMatch match = (mark == DecimalMark::Comma ? withComma : withPoint)
                                              .match(toQString(text).normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch() || text.empty())
        return {};
    const QString whole = match.captured(1).removeIf([](QChar c) { return !c.isDigit(); });
    return (negative ? "-" : "") + (whole + u'.' + match.captured(2)).toStdString();
}

std::optional<Instant> parseNumericTime(std::string_view text, const Zone &zone, const Spelling &spelling)
{
    constexpr Minor kFirstUnixSecond = 1'000'000'000;
    if (const auto days = parseDecimal(text, 15, 5); days && spelling.serialEpoch && *days > 0) {
        constexpr Minor kDay = 1'000'000'000'000'000;
        return zone.toInstant(*spelling.serialEpoch + Duration((*days * 86'400'000 + kDay / 2) / kDay));
    }
    // Unix time is accepted in seconds or milliseconds, from 2001 on. Twelve or fourteen digits are not Unix time, but
    // a date with no separators.
    if (const auto millis = parseDecimal(text, 3, 10);
        millis && *millis >= 1000 * kFirstUnixSecond && *millis < 2000 * kFirstUnixSecond)
        return fromMillis(static_cast<std::int64_t>(*millis));
    const auto millis = parseDecimal(text, 0);
    return millis && *millis >= 1000 * kFirstUnixSecond ? std::optional(fromMillis(static_cast<std::int64_t>(*millis)))
                                                        : std::nullopt;
}

QString monthNumber(const QString &word)
{
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive))
            return QString::number(month);
    }
    return word;
}

/// Rewrites a time with its year first, for parseTime(). `order` applies to a date whose year is last. Returns an empty
/// string if the text does not look like a time.
std::string plainTime(std::string_view text, DateOrder order)
{
    static const QRegularExpression parts(
        QStringLiteral(
            R"(^(?:[a-z]{3},\h)?(?<first>\d+|[a-z]+)(?<mark>[-/.年\h])\h?(?<second>\d+|[a-z]+)[-/.月,\h]+)"
            R"((?<third>\d+)[日,T\h]+(?<half>上午|下午)?\h?(?<hour>\d\d?)[:：时点](?<minute>\d\d?))"
            R"((?:[:：分](?<seconds>\d\d?(?:[.,]\d+)?)?秒?)?\h*(?<ampm>[ap]m)?\h*(?<utc>utc|gmt|z)?(?<offset>[-+][\d:]+)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = parts.match(toQString(text.substr(0, kLongestValue + 1)));
    QStringList date{match.captured(u"first"), match.captured(u"second"), match.captured(u"third")};
    if (!match.hasMatch() || text.size() > kLongestValue)
        return {};
    if (date[0].size() != 4 || date[0][0].isLetter()) {
        const bool dayFirst = !date[0][0].isLetter() && (date[1][0].isLetter() || match.captured(u"mark") == u"." ||
                                                         order == DateOrder::DayFirst);
        date = {date[2], date[dayFirst ? 1 : 0], date[dayFirst ? 0 : 1]};
    }
    int hour = match.captured(u"hour").toInt();
    if (const QString half = match.captured(u"half") + match.captured(u"ampm").toLower(); !half.isEmpty() && hour <= 12)
        hour = hour % 12 + (half == u"pm" || half == u"下午" ? 12 : 0);
    const QString offset = match.captured(u"offset");
    return QStringLiteral("%1-%2-%3 %4:%5:%6%7")
        .arg(date[0], monthNumber(date[1]), date[2], QString::number(hour),
             match.captured(u"minute").rightJustified(2, u'0'), match.captured(u"seconds").rightJustified(2, u'0'),
             offset.isEmpty() && match.hasCaptured(u"utc") ? QStringLiteral("Z") : offset)
        .toStdString();
}

tl::expected<Instant, Flaw> parseWithShortYear(std::string_view text, const Zone &zone, DateOrder order)
{
    static const QRegularExpression beforeYear(QStringLiteral(R"(^\d\d?[-/.]\w{1,9}[-/.](?=\d\d(?!\d)))"));
    QString written = toQString(text.substr(0, kLongestValue));
    const QRegularExpressionMatch match = beforeYear.match(written);
    if (!match.hasMatch())
        return tl::unexpected(Flaw::NotATime);
    if (order == DateOrder::Auto)
        return tl::unexpected(Flaw::ShortYear);
    const std::optional<Instant> read =
        parseTime(plainTime(written.insert(match.capturedEnd(), u"20").toStdString(), order), zone);
    return read ? tl::expected<Instant, Flaw>(*read) : tl::unexpected(Flaw::NotATime);
}

tl::expected<Minor, Flaw> parseFigure(std::string_view text, Currency currency, const Spelling &spelling)
{
    const int decimals = spelling.minorUnits ? 0 : currency.decimals();
    const auto parse = [&](std::string_view plain) {
        return parsePlainAmount(plain, decimals, kAmountDigits + currency.decimals() - decimals);
    };
    if (spelling.decimalMark == DecimalMark::Point || text.find('.') == std::string_view::npos) {
        if (const auto plain = parse(text); plain || plain.error() != Flaw::NotAnAmount)
            return plain;
    }
    if (spelling.decimalMark != DecimalMark::Auto)
        return parse(plainAmount(text, currency, spelling.decimalMark));

    const std::string withPoint = plainAmount(text, currency, DecimalMark::Point);
    const std::string withComma = plainAmount(text, currency, DecimalMark::Comma);
    if (withPoint.empty() || withComma.empty() || withPoint == withComma)
        return parse(withPoint.empty() ? withComma : withPoint);
    if (decimals == 0) // With no decimals, the mark must separate thousands.
        return parse(withPoint.ends_with('.') ? withPoint : withComma);
    return tl::unexpected(Flaw::AmbiguousAmount);
}

tl::expected<Instant, Flaw> parseDateAndTime(std::string_view text, const Zone &zone, const Spelling &spelling)
{
    // Ten or thirteen digits can also pass for a date with no separators, and so are tried first.
    std::optional<Instant> read = text.size() < 20 && std::find(text.rbegin(), text.rend(), ':') == text.rend()
                                      ? parseNumericTime(text, zone, spelling)
                                      : std::nullopt;
    if (!read)
        read = parseTime(text, zone);
    if (!read && spelling.dateOrder != DateOrder::MonthFirst) {
        read = parseTime(plainTime(text, DateOrder::DayFirst), zone);
        if (read && spelling.dateOrder == DateOrder::Auto &&
            parseTime(plainTime(text, DateOrder::MonthFirst), zone).value_or(*read) != *read)
            return tl::unexpected(Flaw::AmbiguousDate);
    }
    if (!read && spelling.dateOrder != DateOrder::DayFirst)
        read = parseTime(plainTime(text, DateOrder::MonthFirst), zone);
    return read ? *read : parseWithShortYear(text, zone, spelling.dateOrder);
}

bool hasTimeOfDay(std::string_view text)
{
    return std::ranges::any_of(std::array<std::string_view, 4>{":", "：", "时", "点"},
                               [text](std::string_view mark) { return text.find(mark) != std::string_view::npos; });
}

/// Splits a time into its clock reading and the text after it, which may name a zone. Java writes the zone before the
/// year, so that form is reordered first.
std::pair<std::string, std::string> splitZone(std::string_view text)
{
    static const QRegularExpression java(
        QStringLiteral(R"(^[A-Z][a-z]{2} ([A-Z][a-z]{2} \d\d?) (\d\d:\d\d:\d\d) (\S+) (\d{4})$)"));
    static const QRegularExpression remark(QStringLiteral(R"((?:Z|[-+][\d:]+)\K\h*(?:\[[^\]]*\]|\([^)]*\))$)"));
    static const QRegularExpression parts(
        QStringLiteral(
            R"(^(?:[a-z]{3}\h(?=[a-z]))?(.*?\d[:：时点]\d\d?(?:[:：分](?:\d\d?(?:[.,]\d+)?)?秒?)?(?:\h*[ap]m\b)?))"
            R"(\h*[(（\[]?(.*?)[)）\]]?$)"),
        QRegularExpression::CaseInsensitiveOption);
    QString written = toQString(text.substr(0, 2 * kLongestValue));
    written.replace(java, QStringLiteral("\\1 \\4 \\2 \\3")).remove(remark);
    const QRegularExpressionMatch match = parts.match(written);
    return {(match.hasMatch() ? match.captured(1) : written).toStdString(), match.captured(2).toStdString()};
}

/// Parses the forms that Edition::First refuses: a date alone, or a time followed by a zone's name.
[[gnu::cold]] tl::expected<Instant, Flaw> parseUnusualTime(std::string_view text, const Zone &zone,
                                                           const Spelling &spelling)
{
    static const QRegularExpression timeOfDay(
        QStringLiteral(R"(^(上午|下午)?\h?\d\d?[:：时点][\d:：分秒.]*\h*([AaPp][Mm])?$)"));
    if (text.size() > 2 * kLongestValue)
        return tl::unexpected(Flaw::NotATime);
    if (timeOfDay.match(toQString(text)).hasMatch())
        return tl::unexpected(Flaw::NoDate);
    if (!hasTimeOfDay(text))
        return parseDateAndTime(std::string(text) + " 00:00", zone, spelling);
    const auto [reading, word] = splitZone(text);
    if (word.empty())
        return parseDateAndTime(reading, zone, spelling);
    if (const std::string name = zoneNamed(word, spelling.zones); !name.empty())
        return parseDateAndTime(reading, cachedZone(name), spelling);
    return parseDateAndTime(reading, zone, spelling).and_then([](Instant) -> tl::expected<Instant, Flaw> {
        return tl::unexpected(Flaw::UnknownZone);
    });
}

} // namespace

tl::expected<Minor, Flaw> parsePlainAmount(std::string_view text, int decimals, int wholeDigits)
{
    return parseDecimal(text, decimals, wholeDigits).map_error([](DecimalError error) {
        if (error == DecimalError::NotANumber)
            return Flaw::NotAnAmount;
        return error == DecimalError::TooPrecise ? Flaw::TooPrecise : Flaw::TooLarge;
    });
}

tl::expected<Minor, Flaw> parseSpelledAmount(std::string_view text, Currency currency, const Spelling &spelling)
{
    const tl::expected<Minor, Flaw> read = parseFigure(text, currency, spelling);
    if (read || spelling.edition == Edition::First)
        return read;
    const auto [named, figure] = splitCode(text);
    if (!named)
        return read;
    return named == currency ? parseFigure(figure, currency, spelling) : tl::unexpected(Flaw::OtherCurrency);
}

std::optional<Currency> currencyIn(std::string_view amount)
{
    return splitCode(amount).first;
}

tl::expected<Instant, Flaw> parseSpelledTime(std::string_view text, const Zone &zone, const Spelling &spelling)
{
    const tl::expected<Instant, Flaw> read = parseDateAndTime(text, zone, spelling);
    if (spelling.edition == Edition::First)
        return read;
    if (spelling.serialEpoch && text.starts_with("0."))
        return tl::unexpected(Flaw::NoDate);
    return read || read.error() == Flaw::AmbiguousDate ? read : parseUnusualTime(text, zone, spelling);
}

std::pair<std::string, std::string> splitSerial(std::string_view text, Day epoch)
{
    constexpr int kDecimals = 22;
    constexpr Minor kDay = Minor{100'000'000'000} * 100'000'000'000;
    const auto days = parseDecimal(text, kDecimals, 7);
    if (!days || *days < 0)
        return {};
    const Duration span(static_cast<std::int64_t>((*days * 86'400'000 + kDay / 2) / kDay));
    const auto whole = std::chrono::floor<std::chrono::days>(span);
    const auto millis = static_cast<int>((span - whole).count());
    const QString time =
        QTime::fromMSecsSinceStartOfDay(millis).toString(millis % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    return {whole.count() == 0 ? std::string() : formatDay(epoch + whole),
            millis == 0 && whole.count() > 0 ? std::string() : time.toStdString()};
}

std::string joinDateAndTime(std::string_view date, std::string_view time, const Spelling &spelling)
{
    static const QRegularExpression clock(QStringLiteral(R"([T\h]+\d\d?:\d\d.*$)"));
    static const QRegularExpression calendar(QStringLiteral(R"(^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[T\h]+)"));
    // A number with more digits than a count of days is written without separators, as 20261111 or 140005.
    const auto isSerial = [&spelling](std::string_view text, std::size_t wholeDigits) {
        return spelling.serialEpoch && parseDecimal(text, 22, static_cast<int>(wholeDigits)).has_value();
    };
    std::string day(date);
    std::string timeOfDay(time);
    if (isSerial(date, 5))
        day = splitSerial(date, *spelling.serialEpoch).first;
    else if (hasTimeOfDay(date))
        day = toQString(date).remove(clock).toStdString();
    if (isSerial(time, 5) && (time == "0" || time.find('.') != std::string_view::npos))
        timeOfDay = splitSerial(time, *spelling.serialEpoch).second;
    else if (time.size() > 12)
        timeOfDay = toQString(time).remove(calendar).toStdString();
    else if (time.size() < 6 && time.size() != 4 && time.find_first_not_of("0123456789") == std::string_view::npos)
        timeOfDay.insert(0, 6 - time.size(), '0'); // Stored as a number, 093000 has lost its first digit.
    return day + ' ' + timeOfDay;
}

void SpellingSurvey::addAmount(std::string_view amount)
{
    if (std::abs(m_pointLead) >= kConvincingLead || amount.find_first_of(".,") == std::string_view::npos)
        return;
    const std::string text = splitCode(amount).second;
    m_pointLead += plainAmount(text, std::nullopt, DecimalMark::Point).empty() ? 0 : 1;
    m_pointLead -= plainAmount(text, std::nullopt, DecimalMark::Comma).empty() ? 0 : 1;
    m_sawComma = m_sawComma || text.find(',') != std::string_view::npos;
}

void SpellingSurvey::addTime(std::string_view written)
{
    if (std::abs(m_dayFirstLead) >= kConvincingLead || parseTime(written, m_zone))
        return;
    const std::string text = hasTimeOfDay(written) ? splitZone(written).first : std::string(written) + " 00:00";
    const std::optional<Instant> dayFirst = parseTime(plainTime(text, DateOrder::DayFirst), m_zone);
    const std::optional<Instant> monthFirst = parseTime(plainTime(text, DateOrder::MonthFirst), m_zone);
    m_dayFirstLead += (dayFirst ? 1 : 0) - (monthFirst ? 1 : 0);
    if (dayFirst && monthFirst && dayFirst != monthFirst && !m_ambiguousTime)
        m_ambiguousTime = written;
}

DecimalMark SpellingSurvey::decimalMark(char separator) const
{
    if (m_pointLead != 0)
        return m_pointLead > 0 ? DecimalMark::Point : DecimalMark::Comma;
    // Spreadsheets write semicolons where the comma is the decimal mark.
    return m_sawComma || separator == ';' ? DecimalMark::Auto : DecimalMark::Point;
}

DateOrder SpellingSurvey::dateOrder() const
{
    if (m_dayFirstLead == 0)
        return DateOrder::Auto;
    return m_dayFirstLead > 0 ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::optional<std::string> SpellingSurvey::ambiguousTime() const
{
    return m_dayFirstLead == 0 ? m_ambiguousTime : std::nullopt;
}

} // namespace fenhao
