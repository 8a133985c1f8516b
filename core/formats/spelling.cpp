#include "core/formats/spelling.h"

#include "core/formats/recordfields.h"
#include "core/formats/result.h"
#include "core/formats/timetext.h"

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

/// Only a sign that fits the currency goes, so that dollars are never taken for yuan.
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

/// The amount as the contract would write it, or empty if it is not one under this mark.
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
    // Seconds or milliseconds from 2001 on. Twelve and fourteen digits are a date with no separators.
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

/// The time as the contract would write it, or empty if it is not one in this order.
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
    if (decimals == 0) // so the mark sets off thousands
        return parse(withPoint.ends_with('.') ? withPoint : withComma);
    return tl::unexpected(Flaw::AmbiguousAmount);
}

tl::expected<Instant, Flaw> parseSpelledTime(std::string_view text, const Zone &zone, const Spelling &spelling)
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

void SpellingSurvey::addAmount(std::string_view text)
{
    if (std::abs(m_pointLead) >= kConvincingLead || text.find_first_of(".,") == std::string_view::npos)
        return;
    m_pointLead += plainAmount(text, std::nullopt, DecimalMark::Point).empty() ? 0 : 1;
    m_pointLead -= plainAmount(text, std::nullopt, DecimalMark::Comma).empty() ? 0 : 1;
    m_sawComma = m_sawComma || text.find(',') != std::string_view::npos;
}

void SpellingSurvey::addTime(std::string_view text)
{
    if (std::abs(m_dayFirstLead) >= kConvincingLead || parseTime(text, m_zone))
        return;
    const std::optional<Instant> dayFirst = parseTime(plainTime(text, DateOrder::DayFirst), m_zone);
    const std::optional<Instant> monthFirst = parseTime(plainTime(text, DateOrder::MonthFirst), m_zone);
    m_dayFirstLead += (dayFirst ? 1 : 0) - (monthFirst ? 1 : 0);
    if (dayFirst && monthFirst && dayFirst != monthFirst && !m_ambiguousTime)
        m_ambiguousTime = text;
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
