#include "core/files/numberformat.h"

#include "core/formats/spelling.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

constexpr std::size_t kShownDigits = 15;
constexpr qsizetype kLongestFormat = 255;

std::string withoutEndingZeros(std::string number)
{
    if (number.find('.') != std::string::npos)
        number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.'))
        number.pop_back();
    return number;
}

/// Rounds a stored number to the 15 digits that a spreadsheet shows: `2257.9899999999998` is 2257.99. A number with
/// more than 15 whole digits gets an exponent, unless its digits are known to be exact.
std::string shownNumber(std::string_view stored)
{
    const std::size_t mark = std::min(stored.find_first_of("eE"), stored.size());
    if (stored.size() <= kShownDigits && mark == stored.size())
        return withoutEndingZeros(std::string(stored));
    const std::string sign = stored.starts_with('-') ? "-" : "";
    std::string digits(stored.substr(sign.size(), mark - sign.size()));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t first = digits.find_first_not_of('0');
    const auto exponent = mark == stored.size() ? 0 : parseDecimal(stored.substr(mark + 1), 0, 3);
    if (!exponent || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::string(stored);
    if (first == std::string::npos)
        return "0";

    const auto wholeDigits = static_cast<int>(point) - static_cast<int>(first) + static_cast<int>(*exponent);
    digits.erase(0, first);
    if (std::cmp_greater(wholeDigits, kShownDigits)) {
        // Only a program other than a spreadsheet writes so many digits in full, and so they are the true ones.
        const bool exact = mark == stored.size() && digits.find_first_not_of('0', kShownDigits) != std::string::npos;
        return exact ? withoutEndingZeros(std::string(stored))
                     : sign + digits.front() + '.' + digits.substr(1, kShownDigits - 1) + "E+" +
                           std::to_string(wholeDigits - 1);
    }
    digits.resize(kShownDigits + 1, '0');
    const Minor rounded = (parseDecimal(digits, 0, kSumDigits).value_or(0) + 5) / 10;
    return sign + withoutEndingZeros(formatDecimal(rounded, static_cast<int>(kShownDigits) - wholeDigits));
}

/// Removes floating-point error that shows within 15 digits, as after a subtraction: 100.1 - 100 is 0.0999999999999943.
/// A number with nine or more decimals that is very near one with four is taken to be that one.
std::string withoutNoise(std::string number)
{
    constexpr std::size_t kMostTyped = 8;
    constexpr int kDecimals = 15;
    const std::size_t point = number.find('.');
    if (point == std::string::npos || number.size() - point - 1 <= kMostTyped || number.find('E') != std::string::npos)
        return number;
    const auto exact = parseDecimal(number.substr(0, point + 1 + kDecimals), kDecimals);
    if (!exact)
        return number;
    constexpr Minor kStep = 100'000'000'000; // One unit of the fourth decimal.
    constexpr Minor kNoise = 50'000'000;     // Half a unit of the seventh decimal.
    const Minor nearest = (magnitude(*exact) + kStep / 2) / kStep;
    if (magnitude(magnitude(*exact) - nearest * kStep) >= kNoise)
        return number;
    return withoutEndingZeros(formatDecimal(*exact < 0 ? -nearest : nearest, Currency::kMaxDecimals));
}

} // namespace

NumberFormat::NumberFormat(const QString &code)
{
    static const QRegularExpression token(
        QStringLiteral(R"re("([^"]*)"|[\\!](.)|[_*].|\[[^\]]*\]|general|g/通用格式|e[-+]|(.))re"),
        QRegularExpression::CaseInsensitiveOption);
    QString symbols;
    QString pattern;
    for (const QRegularExpressionMatch &match :
         token.globalMatch(QString(code).remove(QChar(0)).left(kLongestFormat))) {
        const QString symbol = match.captured(3).toLower();
        if (symbol == u";") // Later sections are for numbers that are not above zero.
            break;
        symbols += symbol;
        if (symbol == u"0")
            pattern += QChar(0);
        else if (symbol != u"#")
            pattern += match.captured(1) + match.captured(2) + match.captured(3);
    }
    const auto has = [&symbols](QStringView any) {
        return std::ranges::any_of(any, [&symbols](QChar symbol) { return symbols.contains(symbol); });
    };
    m_hasDate = has(u"yd");
    m_hasTime = has(u"hs");
    const std::string bytes = pattern.trimmed().toStdString();
    const bool lettered = !bytes.empty() && bytes.front() >= 'A' && bytes.front() <= 'z' && has(u"0");
    if (!has(u"ydhsm.,%/?@") && (symbols.count(u'0') > 1 || lettered))
        m_pattern = bytes;
}

NumberFormat NumberFormat::builtIn(int id)
{
    const auto isIn = [id](int first, int last) { return id >= first && id <= last; };
    // The formats from 27 to 36 and from 50 to 58 are those of East Asian spreadsheets.
    NumberFormat format;
    format.m_hasTime = isIn(18, 22) || isIn(32, 35) || isIn(45, 47) || isIn(55, 56);
    format.m_hasDate = id == 22 || (!format.m_hasTime && (isIn(14, 17) || isIn(27, 36) || isIn(50, 58)));
    return format;
}

std::string NumberFormat::show(std::string_view stored, Day epoch) const
{
    std::string number = shownNumber(stored);
    if (m_hasDate || m_hasTime)
        return showMoment(std::move(number), epoch);
    number = withoutNoise(std::move(number));
    const bool isWhole = !number.empty() && number.find_first_not_of("0123456789") == std::string::npos;
    return isWhole && !m_pattern.empty() ? showDigits(std::move(number)) : number;
}

// What the format hides is kept, since a cell that shows only its date may still have the time of the payment.
std::string NumberFormat::showMoment(std::string number, Day epoch) const
{
    const auto [date, time] = splitSerial(number, epoch);
    if (date.empty() && time.empty())
        return number;
    if (date.empty())
        return number == "0" && m_hasDate ? std::string() : time;
    return time.empty() && !m_hasTime ? date : date + ' ' + (time.empty() ? "00:00:00" : time);
}

std::string NumberFormat::showDigits(std::string digits) const
{
    std::string shown = m_pattern;
    const std::size_t first = shown.find('\0');
    for (std::size_t at = shown.size(); at-- > first;) {
        if (shown[at] != '\0')
            continue;
        shown[at] = digits.empty() ? '0' : digits.back();
        if (!digits.empty())
            digits.pop_back();
    }
    return shown.insert(first, digits);
}

} // namespace fenhao
