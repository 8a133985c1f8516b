#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fenhao {

/// An ISO 4217 currency. The default is the yuan.
class Currency
{
public:
    static constexpr int kMaxDecimals = 4;

    /// Takes any letter case; empty for a code that is not a currency.
    static std::optional<Currency> fromCode(std::string_view code);

    /// Works like fromCode(), and also takes the currencies that the euro replaced, which old statements are in.
    static std::optional<Currency> fromAnyCode(std::string_view code);

    std::string_view code() const { return {m_code.data(), m_code.size()}; }
    int decimals() const { return m_decimals; }

    auto operator<=>(const Currency &) const = default;

private:
    std::array<char, 3> m_code{'C', 'N', 'Y'};
    std::uint8_t m_decimals = 2;
};

} // namespace fenhao
