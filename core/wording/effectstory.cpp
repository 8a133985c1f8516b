#include "core/wording/effectstory.h"

#include "core/base/timetext.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

QStringList EffectStory::ofImport(const Effect &effect)
{
    QStringList lines{tr("Rows to add: %1.").arg(Figures::count(effect.records))};
    lines += changes(effect);
    for (const DayKey &day : effect.closedDays)
        lines << tr("%1, %2 is closed, so what is new there shows as post-close entries.")
                     .arg(toQString(day.channel), toQString(formatDay(day.day)));
    return lines;
}

QStringList EffectStory::ofWithdrawal(const WithdrawalSource &source, const Effect &effect)
{
    const QString records = source.kind == WithdrawalKind::File ? tr("Rows to take back: %1. They stay as evidence.")
                                                                : tr("Records that now read otherwise: %1.");
    return QStringList{records.arg(Figures::count(effect.records))} + changes(effect);
}

QString EffectStory::of(const Withdrawal &withdrawal)
{
    if (withdrawal.state == WithdrawalState::Proposed)
        return tr("Nothing has changed yet: this awaits a second person.");
    return withdrawal.source.kind == WithdrawalKind::File ? tr("The file is withdrawn. It can be imported again.")
                                                          : tr("The records have been read again.");
}

QStringList EffectStory::changes(const Effect &effect)
{
    QStringList lines;
    for (const auto &[account, sides] : effect.totals) {
        for (const Side side : allOf<Side>()) {
            if (sides[side] != 0)
                lines << (side == Side::Channel ? tr("The total of %1 changes by %2.")
                                                : tr("Our total for %1 changes by %2."))
                             .arg(toQString(account.first), Figures::signedMoney(Money{sides[side], account.second}));
        }
    }
    for (const auto &[verdicts, keys] : effect.keys)
        lines << change(verdicts.first, verdicts.second, keys);
    if (lines.isEmpty())
        lines << tr("No verdict or total changes.");
    if (const CaseTotals &cases = effect.casesClosed; cases.cases > 0)
        lines << tr("Cases that close: %1, with %2 at risk.")
                     .arg(Figures::count(cases.cases), Figures::money(cases.atRisk));
    if (const CaseTotals &cases = effect.casesFlagged; cases.cases > 0)
        lines << tr("Cases whose decision will need reversing: %1, with %2 at risk.")
                     .arg(Figures::count(cases.cases), Figures::money(cases.atRisk));
    return lines;
}

QString EffectStory::change(Effect::MaybeVerdict before, Effect::MaybeVerdict after, std::int64_t keys)
{
    const QString count = Figures::count(keys);
    if (!before)
        return tr("New, as “%1”: %2.").arg(Terms::of(after.value()), count);
    if (!after)
        return tr("Gone, from “%1”: %2.").arg(Terms::of(*before), count);
    if (before == after)
        return tr("Still “%1”, with other figures: %2.").arg(Terms::of(*before), count);
    return tr("From “%1” to “%2”: %3.").arg(Terms::of(*before), Terms::of(*after), count);
}

} // namespace fenhao
