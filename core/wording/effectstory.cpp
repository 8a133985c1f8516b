#include "core/wording/effectstory.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <ranges>

namespace fenhao {

QStringList EffectStory::ofImport(const Effect &effect)
{
    QStringList lines{tr("Rows to add: %1.").arg(Figures::count(effect.records))};
    lines += changes(effect);
    for (const DayKey &day : effect.closedDays)
        lines << tr("%1, %2 is closed, so what is new there shows as post-close entries.")
                     .arg(channelName(day.channel), toQString(formatDay(day.day)));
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
                             .arg(channelName(account.first), Figures::signedMoney(Money{sides[side], account.second}));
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

WithdrawalSource EffectStory::stretchOf(const std::string &feed, const QString &from, const QString &to,
                                        const Zone &zone)
{
    const auto timeIn = [&zone](const QString &typed, Duration intoDay) -> std::optional<Instant> {
        const std::string text = typed.trimmed().toStdString();
        if (const std::optional<Day> day = parseDay(text))
            return zone.toInstant(*day + intoDay);
        const std::optional<Instant> instant = parseTime(text, zone);
        if (!text.empty() && !instant)
            throw Failure(
                EffectStory::tr("“%1” is not a day or a time, such as 2026-11-11 or 2026-11-11 14:00.").arg(typed));
        return instant;
    };
    return {WithdrawalKind::Reread, 0, feed, timeIn(from, {}), timeIn(to, std::chrono::days(1) - Duration(1))};
}

QString EffectStory::obstacleTo(const WithdrawalSource &source, const Effect &effect)
{
    if (!effect.closedDays.empty()) {
        QStringList days;
        for (const DayKey &day : effect.closedDays | std::views::take(5))
            days << channelName(day.channel) + u' ' + toQString(formatDay(day.day));
        return tr("It has records of a day that is closed. Reopen that first: %1.").arg(days.join(QLatin1String(", ")));
    }
    if (source.kind != WithdrawalKind::File && effect.records == 0)
        return tr("Every record of that stretch reads as it did. Mend the feed’s mapping, side or channel first.");
    return {};
}

} // namespace fenhao
