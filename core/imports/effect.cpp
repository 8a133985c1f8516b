#include "core/imports/effect.h"

#include "core/imports/amendment.h"
#include "core/store/workspace.h"

namespace fenhao {

void EffectCounter::countRecord(const tl::expected<Event, Rejection> &reading)
{
    ++m_effect.records;
    if (reading)
        m_effect.gross.add(Money{reading->amount, reading->currency}.abs());
    else if (reading.error().flaw == Flaw::Chargeback)
        m_effect.gross.add(reading.error().amount.abs());
}

void EffectCounter::countKey(const AmendedKey &key)
{
    const auto count = [&](const std::optional<AmendedKey::State> &state, int sign) -> Effect::MaybeVerdict {
        if (!state)
            return std::nullopt;
        countDay({key.key.channel, state->row.day});
        for (const Side side : allOf<Side>()) {
            for (const Money &money : state->judgement.money[side])
                m_effect.totals[{key.key.channel, money.currency}][side] += sign * money.minor;
        }
        return state->row.outcome.verdict;
    };
    const Effect::MaybeVerdict before = count(key.before, -1);
    const Effect::MaybeVerdict after = count(key.after, +1);
    if (key.changes())
        ++m_effect.keys[{before, after}];
}

void EffectCounter::countImportedKey(const AmendedKey &key)
{
    countKey(key);
    const Outcome &outcome = key.after.value().row.outcome;
    ChannelTrial &channel = m_effect.channels[key.key.channel];
    ++channel.verdicts[outcome.verdict];
    for (const Field field : settles(outcome.verdict) ? std::vector<Field>() : outcome.fields.values())
        ++channel.fields[field];
    for (const Side side : allOf<Side>()) {
        channel.rows[side] += key.after->judgement.money[side].empty() ? 0 : 1;
        for (const Money &money : key.after->judgement.money[side])
            channel.sums[side].add(money);
    }
    const std::optional<CaseRow> row =
        key.before && key.changes() ? m_workspace.cases().findDifference(key.key.view()) : std::nullopt;
    if (!row || row->state == CaseState::Cleared)
        return;
    if (row->hasMovedMoney() || (row->state == CaseState::Open && settles(key.after->row.outcome.verdict)))
        countCase(*row);
}

EffectCounter::Fate EffectCounter::countCase(const CaseRow &row)
{
    const bool isFlagged = row.state == CaseState::Resolved || row.mayNeedReversing();
    (isFlagged ? m_effect.casesFlagged : m_effect.casesClosed).add(row);
    return isFlagged ? Fate::Flagged : Fate::Closed;
}

Effect EffectCounter::result()
{
    Effect effect = m_effect;
    std::erase_if(effect.totals, [](const auto &total) { return total.second == PerSide<Minor>(); });
    std::ranges::copy_if(effect.days, std::inserter(effect.closedDays, effect.closedDays.end()),
                         [this](const DayKey &day) { return m_workspace.comparisons().closing(day).has_value(); });
    return effect;
}

} // namespace fenhao
