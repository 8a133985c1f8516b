#include "core/store/books.h"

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

void Books::countMoney(std::string_view channel, Day day, const Judgement &judgement, int sign)
{
    Account account{std::string(channel), day, {}};
    for (const Side side : allOf<Side>()) {
        for (const Money &money : judgement.money[side]) {
            account.currency = money.currency;
            totals[account][side] += sign * money.minor;
        }
    }
}

void Books::countExactPair(const Account &account, std::span<const Event> events)
{
    PerSide<Minor> &sums = totals[account];
    for (const Event &event : events)
        sums[event.side] += event.key.isRefund() ? -event.amount : event.amount;
    ++tallies[{.account = account}].keys;
}

void Books::countKey(const KeyRow &row, int sign)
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
