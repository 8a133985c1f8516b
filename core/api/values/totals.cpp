#include "core/api/values/totals.h"

namespace fenhao {

Tally &Tally::operator+=(const Tally &other)
{
    keys += other.keys;
    longSum += other.longSum;
    shortSum += other.shortSum;
    feeOver += other.feeOver;
    feeUnder += other.feeUnder;
    return *this;
}

void SideFigures::count(KeyView key, const SideView &view, int sign)
{
    count(key, view.amount.minor, view.fee && view.fee->currency == view.amount.currency ? view.fee->minor : 0, sign);
}

SideFigures &SideFigures::operator+=(const SideFigures &other)
{
    payments += other.payments;
    refunds += other.refunds;
    paymentSum += other.paymentSum;
    refundSum += other.refundSum;
    fees += other.fees;
    return *this;
}

void Totals::countMoney(std::span<const Event> events, Day day, const Judgement &judgement, int sign)
{
    const KeyView key = events.front().key;
    TotalsKey account{std::string(key.channel), day, {}};
    for (const Side side : allOf<Side>()) {
        for (const SideView &view : successesOf(events, judgement, side)) {
            account.currency = view.amount.currency;
            totals[account][side].count(key, view, sign);
        }
    }
}

void Totals::countPairs(const TotalsKey &account, const PairSums &pairs)
{
    if (pairs.keys == 0 && pairs.totals == PerSide<SideFigures>())
        return;
    for (const Side side : allOf<Side>())
        totals[account][side] += pairs.totals[side];
    tallies[{.account = account}].keys += pairs.keys;
}

Totals &Totals::operator+=(const Totals &other)
{
    for (const auto &[account, sides] : other.totals) {
        for (const Side side : allOf<Side>())
            totals[account][side] += sides[side];
    }
    for (const auto &[key, tally] : other.tallies)
        tallies[key] += tally;
    return *this;
}

void Totals::countKey(const KeyRow &row, int sign)
{
    const Outcome &outcome = row.outcome;
    TallyKey key{
        outcome.verdict, row.stage, row.late, outcome.unconfirmed, {row.key.channel, row.day, outcome.amount.currency}};
    Tally &tally = tallies[key];
    tally.keys += sign;
    if (const auto &fee = outcome.feeDelta)
        (fee->minor > 0 ? tally.feeOver : tally.feeUnder) += sign * fee->minor;
    for (const Money &delta : outcome.gap) {
        if (delta.minor == 0)
            continue;
        key.account.currency = delta.currency;
        Tally &own = tallies[key];
        (delta.minor > 0 ? own.longSum : own.shortSum) += sign * delta.minor;
    }
}

} // namespace fenhao
