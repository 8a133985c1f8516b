#include "core/matching/plainsums.h"

#include <utility>

namespace fenhao {

void PlainSums::countMatch(KeyView key, const PlainMatch &match, Day day, int sign)
{
    m_accounts[{day, match.currency}].pairs.count(key, match, sign);
}

void PlainSums::countLone(const Event &event, Day day, int sign)
{
    Account &account = m_accounts[{day, event.currency}];
    account.money[event.side].count(event.key, event.amount, event.fee.value_or(0), sign);

    const int towardsChannel = event.side == Side::Channel ? 1 : -1;
    const Minor delta = Minor{event.amount} * (event.key.isRefund() ? -towardsChannel : towardsChannel);
    const Minor feeDelta = compareRulesAt(m_rules, event.time).ignoredFields.contains(Field::Fee)
                               ? 0
                               : Minor{event.fee.value_or(0)} * towardsChannel;
    Tally &tally = account.tallies[event.side];
    tally.keys += sign;
    (delta > 0 ? tally.longSum : tally.shortSum) += sign * delta;
    (feeDelta > 0 ? tally.feeOver : tally.feeUnder) += sign * feeDelta;
}

void PlainSums::moveTo(Totals &totals)
{
    for (const auto &[place, account] : std::exchange(m_accounts, {})) {
        const TotalsKey key{m_channel, place.first, place.second};
        totals.countPairs(key, account.pairs);
        for (const Side side : allOf<Side>()) {
            const Verdict verdict = side == Side::Channel ? Verdict::MissingBusiness : Verdict::MissingChannel;
            if (account.money[side] != SideFigures())
                totals.totals[key][side] += account.money[side];
            if (account.tallies[side] != Tally())
                totals.tallies[{.verdict = verdict, .stage = Stage::Waiting, .account = key}] += account.tallies[side];
        }
    }
}

} // namespace fenhao
