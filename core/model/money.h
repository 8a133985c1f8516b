#pragma once

#include "core/model/currency.h"

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace fenhao {

/// A count of minor units. One amount is below 10^17 and a workspace has under 10^13 records, so no sum overflows.
__extension__ using Minor = __int128;

/// An amount in a record has at most this many digits before the point.
inline constexpr int kAmountDigits = 13;
inline constexpr int kSumDigits = 32;

enum class DecimalError : std::uint8_t { NotANumber, TooPrecise, TooLarge };

/// Reads `-12.30` or `1.5e2` exactly, as a count of 10^-decimals. Never rounds.
tl::expected<Minor, DecimalError> parseDecimal(std::string_view text, int decimals, int wholeDigits = kAmountDigits);

std::string formatDecimal(Minor units, int decimals);

constexpr Minor magnitude(Minor value)
{
    return value < 0 ? -value : value;
}

struct Money
{
    static constexpr std::array<int, Currency::kMaxDecimals + 1> kScaleFactors{10'000, 1'000, 100, 10, 1};

    Minor minor = 0;
    Currency currency;

    /// Major units with the currency's decimals, such as `-2257.99`.
    std::string toString() const { return formatDecimal(minor, currency.decimals()); }

    /// The figure in ten-thousandths of a major unit, on which figures in any two currencies can be compared.
    Minor scaled() const { return minor * kScaleFactors[static_cast<std::size_t>(currency.decimals())]; }

    Money abs() const { return {magnitude(minor), currency}; }
    Money operator-() const { return {-minor, currency}; }
    bool operator==(const Money &) const = default;
};

/// Sums kept apart by currency, in order of currency code.
class Amounts
{
public:
    void add(Money money);

    /// Adds up all the currencies into one figure, on the scale of Money::scaled().
    Minor scaled() const;

    bool empty() const { return size() == 0; }
    std::size_t size() const { return m_only ? 1 : m_several.size(); }
    const Money *begin() const { return m_only ? &*m_only : m_several.data(); }
    const Money *end() const { return begin() + size(); }
    bool operator==(const Amounts &) const = default;

private:
    // A single currency is kept in m_only, which needs no heap: every judgement makes three Amounts, and nearly all
    // have one currency.
    std::optional<Money> m_only;
    std::vector<Money> m_several;
};

} // namespace fenhao
