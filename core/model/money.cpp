#include "core/model/money.h"

#include <algorithm>
#include <utility>

namespace fenhao {
namespace {

bool takeMinus(std::string_view &text)
{
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    return negative;
}

std::string_view takeDigits(std::string_view &text)
{
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9')
        ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

std::optional<std::int64_t> takeExponent(std::string_view &text)
{
    if (!text.starts_with('e') && !text.starts_with('E'))
        return 0;
    text.remove_prefix(1);
    const bool negative = takeMinus(text);
    const std::string_view digits = takeDigits(text);
    if (digits.empty())
        return std::nullopt;
    constexpr std::int64_t kBeyondAnyRecord = 1'000'000'000;
    std::int64_t exponent = 0;
    for (const char digit : digits)
        exponent = std::min(exponent * 10 + (digit - '0'), kBeyondAnyRecord);
    return negative ? -exponent : exponent;
}

} // namespace

tl::expected<Minor, DecimalError> parseDecimal(std::string_view text, int decimals, int wholeDigits)
{

    const bool negative = takeMinus(text);
    const std::string_view whole = takeDigits(text);
    std::string_view fraction;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        fraction = takeDigits(text);
    }
    const std::optional<std::int64_t> exponent = takeExponent(text);
    if ((whole.empty() && fraction.empty()) || !exponent || !text.empty())
        return tl::unexpected(DecimalError::NotANumber);

    Minor units = 0;
    std::int64_t place = std::ssize(whole) + *exponent; // 1 for the ones, 0 for the tenths, and so on
    for (const std::string_view digits : {whole, fraction}) {
        for (const char digit : digits) {
            if (digit != '0' && place > wholeDigits)
                return tl::unexpected(DecimalError::TooLarge);
            if (place > -decimals)
                units = units * 10 + (digit - '0');
            else if (digit != '0')
                return tl::unexpected(DecimalError::TooPrecise);
            --place;
        }
    }
    for (; units != 0 && place > -decimals; --place)
        units *= 10;
    return negative ? -units : units;
}

std::string formatDecimal(Minor units, int decimals)
{
    std::string text;
    Minor rest = magnitude(units);
    for (int place = 0; rest > 0 || place <= decimals; ++place) {
        if (place == decimals && decimals > 0)
            text += '.';
        text += static_cast<char>('0' + static_cast<int>(rest % 10));
        rest /= 10;
    }
    if (units < 0)
        text += '-';
    std::reverse(text.begin(), text.end());
    return text;
}

void Amounts::add(Money money)
{
    if (empty() || (m_only && m_only->currency == money.currency)) {
        m_only = Money{m_only.value_or(Money()).minor + money.minor, money.currency};
        return;
    }
    if (m_only)
        m_several.push_back(*std::exchange(m_only, std::nullopt));
    const auto place = std::find_if(m_several.begin(), m_several.end(),
                                    [&](const Money &sum) { return sum.currency >= money.currency; });
    if (place != m_several.end() && place->currency == money.currency)
        place->minor += money.minor;
    else
        m_several.insert(place, money);
}

Minor Amounts::scaled() const
{
    Minor sum = 0;
    for (const Money &money : *this)
        sum += money.scaled();
    return sum;
}

} // namespace fenhao
