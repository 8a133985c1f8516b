#pragma once

#include "core/store/keyrow.h"

#include <map>

namespace fenhao {

/// A channel's day in one currency.
struct Account
{
    std::string channel;
    Day day;
    Currency currency;

    auto operator<=>(const Account &) const = default;
};

/// The keys of an account that stand alike.
struct TallyKey
{
    Verdict verdict = Verdict::Matched;
    Stage stage = Stage::Settled;
    bool late = false;
    bool unconfirmed = false;
    Account account;

    auto operator<=>(const TallyKey &) const = default; // NOLINT(readability-implicit-bool-conversion): generated
};

/// Sums are gross: what is above zero and what is below never cancel.
struct Tally
{
    std::int64_t keys = 0;
    Minor longSum = 0;
    Minor shortSum = 0;
    Minor feeOver = 0;
    Minor feeUnder = 0;

    Minor delta() const { return longSum + shortSum; }
    Tally &operator+=(const Tally &other);
    bool operator==(const Tally &) const = default;
};

/// The two paths of the proof. Totals are summed from each side's views, and tallies from the keys' stored deltas;
/// neither is ever worked out from the other.
struct Books
{
    std::map<Account, PerSide<Minor>> totals;
    std::map<TallyKey, Tally> tallies;

    /// `sign` is +1 to enter a key and -1 to take it out again.
    void countMoney(std::string_view channel, Day day, const Judgement &judgement, int sign);
    void countKey(const KeyRow &row, int sign);
    /// Both at once, for a settled key that isExactPair().
    void countExactPair(const Account &account, std::span<const Event> events);
};

} // namespace fenhao
