#pragma once

#include "core/api/values/keyrow.h"
#include "core/model/plainmatch.h"

#include <map>

namespace fenhao {

/// A channel's day in one currency.
struct TotalsKey
{
    std::string channel;
    Day day;
    Currency currency;

    auto operator<=>(const TotalsKey &) const = default;
};

/// One side's day in one currency. Refunds are negative.
struct SideFigures
{
    std::int64_t payments = 0;
    std::int64_t refunds = 0;
    Minor paymentSum = 0;
    Minor refundSum = 0;
    Minor fees = 0;

    Minor total() const { return paymentSum + refundSum; }

    /// `amount` is as an event states it. A `sign` of -1 takes it out again.
    void count(KeyView key, Minor amount, Minor fee, int sign = 1)
    {
        (key.isRefund() ? refunds : payments) += sign;
        (key.isRefund() ? refundSum : paymentSum) += (key.isRefund() ? -sign : sign) * amount;
        fees += sign * fee;
    }
    void count(KeyView key, const SideView &view, int sign = 1);

    SideFigures &operator+=(const SideFigures &other);
    bool operator==(const SideFigures &) const = default;
};

/// The sums of keys that are a PlainMatch. Most keys are, and are counted without a judgement or a row.
struct PairSums
{
    std::int64_t keys = 0;
    PerSide<SideFigures> totals;

    void count(KeyView key, const PlainMatch &match, int sign = 1)
    {
        keys += sign;
        totals[Side::Business].count(key, match.amount, match.fees[Side::Business], sign);
        totals[Side::Channel].count(key, match.amount, match.fees[Side::Channel], sign);
    }
};

/// Identifies a tally: the keys under one TotalsKey that have the same verdict, stage and flags.
struct TallyKey
{
    Verdict verdict = Verdict::Matched;
    Stage stage = Stage::Settled;
    bool late = false;
    bool unconfirmed = false;
    TotalsKey account;

    auto operator<=>(const TallyKey &) const = default; // NOLINT(readability-implicit-bool-conversion): generated
};

/// The sums are gross: positive and negative deltas never cancel.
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

/// Two independent sums that check each other. `totals` are summed from each side's views, and `tallies` from the keys'
/// stored deltas. Neither is ever worked out from the other.
struct Totals
{
    std::map<TotalsKey, PerSide<SideFigures>> totals;
    std::map<TallyKey, Tally> tallies;

    /// `sign` is +1 to enter a key and -1 to take it out again.
    void countMoney(std::span<const Event> events, Day day, const Judgement &judgement, int sign);
    void countKey(const KeyRow &row, int sign);
    void countPairs(const TotalsKey &account, const PairSums &pairs);

    Totals &operator+=(const Totals &other);
};

} // namespace fenhao
