#include "core/wording/fundstory.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/fundterms.h"
#include "core/wording/terms.h"

namespace fenhao {

namespace {

QString dateOf(Day day)
{
    return toQString(formatDay(day));
}

} // namespace

QString FundStory::ageOf(std::optional<Day> since, std::optional<Day> through)
{
    if (!since)
        return {};
    const auto days = (std::max(since, through).value() - *since).count();
    return days == 0 ? tr("since %1").arg(dateOf(*since))
                     : tr("since %1 (%2 d)").arg(dateOf(*since), QString::number(days));
}

std::vector<FundStory::Step> FundStory::waterfall(const FundBalance &balance)
{
    using enum FundLine;
    constexpr EnumSet<FundLine> kAlways{Takings, Refunds, Fees, Unsettled, Payouts, InTransit};
    std::vector<Step> steps{{tr("Opening balance"), {}, 0, balance.money(balance.opening), dateOf(balance.firstDay)}};
    Minor reached = balance.opening;
    for (const FundLine line : allOf<FundLine>()) {
        if (line == InTransit) {
            steps.push_back({tr("Closing balance"), {}, 0, balance.money(balance.closing), dateOf(balance.lastDay)});
            reached = -balance[Payouts].minor;
            steps.push_back({tr("Paid out"), Payouts, 0, balance.money(reached)});
        }
        if (line >= Arrived || (!kAlways.contains(line) && balance.lines[line] == FundSum()))
            continue;
        const QString age = line == Unsettled   ? ageOf(balance.unsettledSince, balance.statedThrough)
                            : line == InTransit ? ageOf(balance.inTransitSince, balance.bankThrough)
                                                : QString();
        steps.push_back(
            {FundTerms::of(line), line, std::exchange(reached, reached + balance[line].minor), balance[line], age});
    }
    steps.push_back({FundTerms::of(Arrived), Arrived, 0, balance[Arrived]});
    return steps;
}

Cell FundStory::standing(const FundBalance &balance)
{
    if (balance.unexplained != 0)
        return {tr("The trade bills and the fund bills are off by %1. Verify the workspace.")
                    .arg(Figures::money(balance.money(balance.unexplained))),
                Tone::Bad};
    QStringList sentences;
    sentences << (balance.statedThrough ? tr("Fund bills through %1.").arg(dateOf(*balance.statedThrough))
                                        : tr("No file lists the trades."))
              << (balance.bankThrough ? tr("Bank statements through %1.").arg(dateOf(*balance.bankThrough))
                                      : tr("No bank statement yet."));
    if (!balance.missingDays.empty())
        sentences << tr("Days with no fund bill: %1, from %2 on.")
                         .arg(Figures::count(std::ssize(balance.missingDays)), dateOf(balance.missingDays.front()));
    if (!balance.isStated)
        sentences << tr("No file states a balance, so it counts from zero.");
    return {Terms::sentences(sentences), balance.missingDays.empty() ? Tone::Muted : Tone::Warning};
}

QString FundStory::ofFlood(const CaseRow &row)
{
    return tr("%1 trades of %2 on %3 have this difference, by %4 in all. So many point to a wrong file, or to a "
              "missing "
              "one such as that of the fee account.")
        .arg(Figures::count(row.keys), channelName(row.key.channel), dateOf(row.day),
             Figures::signedMoney(row.delta.value_or(row.atRisk)));
}

QString FundStory::of(const CaseRow &row, const FundRules &rules)
{
    if (row.keys > 1)
        return ofFlood(row);
    const Money delta = row.delta.value_or(row.atRisk);
    const QString channel = channelName(row.key.channel);
    const QString number = toQString(row.reference);
    const QString day = dateOf(row.day);
    const QString expected = Figures::money(row.amount);
    const QString came = Figures::money({row.amount.minor + delta.minor, delta.currency});
    switch (row.kind) {
    case CaseKind::NotSettled:
        return tr("%1 billed it on %2 for a net of %3, and its fund bills through %4 do not have it.")
            .arg(channel, day, expected, dateOf(row.day + std::chrono::days(rules.settleDays)));
    case CaseKind::SettledDifferently:
        return tr("%1 billed it for a net of %2, but its balance moved by %3.").arg(channel, expected, came);
    case CaseKind::NotBilled:
        return tr("The balance at %1 moved by %2 on %3 for %4, which no trade bill from %5 on has.")
            .arg(channel, Figures::signedMoney(delta), day, number,
                 dateOf(row.day - std::chrono::days(rules.settleDays)));
    case CaseKind::PayoutMissing:
        return tr("%1 paid out %2 on %3, and no line of the bank’s through %4 is tied to it. If one is, tie it under "
                  "Funds.")
            .arg(channel, expected, day, dateOf(row.day + std::chrono::days(rules.payoutDays)));
    case CaseKind::PayoutDiffers:
        return (delta.minor < 0 ? tr("The bank received %3 less than %1 paid out on %2.")
                                : tr("The bank received %3 more than %1 paid out on %2."))
            .arg(channel, day, Figures::money(delta.abs()));
    case CaseKind::PayoutReturned:
        return tr("The bank took back %3 of what %1 paid out on %2.").arg(channel, day, Figures::money(delta.abs()));
    case CaseKind::DepositUnexpected:
        return tr("On %1 the bank received %2 from the payer of %3, and no payout explains it.")
            .arg(day, Figures::money(delta), channel);
    default:
        return tr("Account %1 stood at %2, but the statement of %3 goes on from %4. A statement may be missing in "
                  "between.")
            .arg(toQString(row.qualifier), expected, day, came);
    }
}

QString FundStory::of(const std::optional<Settlement> &settlement, bool isRefund)
{
    if (!settlement)
        return {};
    if (!settlement->day)
        return tr("No fund bill has it yet.");
    QStringList sentences{
        (isRefund ? tr("%1 left the channel’s balance on %2.") : tr("%1 reached the channel’s balance on %2."))
            .arg(Figures::money(isRefund ? -settlement->settled : settlement->settled), dateOf(*settlement->day))};
    const QString payout = toQString(settlement->payout);
    if (settlement->bankDay && settlement->payoutState != PayoutState::Returned)
        sentences << tr("It is in payout %1, which the bank received on %2.").arg(payout, dateOf(*settlement->bankDay));
    else if (!payout.isEmpty())
        sentences << tr("It is in payout %1 (%2).").arg(payout, FundTerms::of(settlement->payoutState));
    if (!settlement->bankReference.empty())
        sentences << tr("The bank’s reference is %1.").arg(toQString(settlement->bankReference));
    return Terms::sentences(sentences);
}

QString FundStory::of(const Payout &payout)
{
    QStringList parts;
    for (const BankLine &line : payout.lines)
        parts << FundTerms::of(line);
    if (!payout.rate.empty())
        parts << tr("rate %1").arg(toQString(payout.rate));
    if (!payout.lines.empty() && (payout.remainder.minor != 0 || !payout.rate.empty()))
        parts << tr("remainder %1").arg(Figures::signedMoney(payout.remainder));
    if (!payout.together.empty())
        parts << tr("with %1 more").arg(payout.together.size());
    return parts.join(tr("; "));
}

QString FundStory::of(const Statement &statement)
{
    const QString whose = statement.channel.empty() ? toQString(statement.account) : channelName(statement.channel);
    const QString days = statement.firstDay == statement.lastDay
                             ? dateOf(statement.firstDay)
                             : tr("%1 to %2").arg(dateOf(statement.firstDay), dateOf(statement.lastDay));
    const auto money = [&statement](Minor minor) { return Figures::money({minor, statement.currency}); };
    const QString figures = statement.opening
                                ? tr("balance from %1 to %2").arg(money(*statement.opening), money(*statement.closing))
                                : tr("net %1").arg(money(statement.sum));
    return QStringList{whose, days, figures}.mid(whose.isEmpty() ? 1 : 0).join(tr(", "));
}

Cell FundStory::of(const MonthRow &month)
{
    if (month.hasChangedSinceClose())
        return {tr("Closed by %1, and its figures have changed since. Reopen it and close it again.")
                    .arg(month.close->act.actor),
                Tone::Warning};
    if (month.close)
        return {tr("Closed by %1.").arg(month.close->act.actor), Tone::Good};
    return month.obstacles.isEmpty() ? Cell(tr("Ready to close."), Tone::Accent)
                                     : Cell(Terms::sentences(month.obstacles), Tone::Muted);
}

QString FundStory::of(const VoucherPreview &preview)
{
    const auto reversals = std::ranges::count_if(preview.vouchers, &Voucher::isReversal);
    QStringList sentences;
    if (!preview.vouchers.empty())
        sentences << tr("Vouchers to export: %1.").arg(Figures::count(std::ssize(preview.vouchers)));
    if (reversals > 0)
        sentences << tr("Of those, reversals of days that have changed since their export: %1.")
                         .arg(Figures::count(reversals));
    if (!preview.earlier.empty())
        sentences << tr("Export %1, by %2, has the period’s other vouchers.")
                         .arg(QString::number(preview.earlier.back().id), preview.earlier.back().act.actor);
    if (preview.vouchers.empty())
        sentences = {preview.earlier.empty()
                         ? tr("No money moved in this period.")
                         : tr("The period was exported by %2, as export %1, and has not changed since.")
                               .arg(QString::number(preview.earlier.back().id), preview.earlier.back().act.actor)};
    return Terms::sentences(sentences);
}

} // namespace fenhao
