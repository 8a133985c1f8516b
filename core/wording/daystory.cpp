#include "core/wording/daystory.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/terms.h"

namespace fenhao {

QString DayStory::of(DayState state)
{
    switch (state) {
    case DayState::Expected: return tr("Expected");
    case DayState::Late: return tr("Late");
    case DayState::Received: return tr("Received");
    case DayState::Compared: return tr("Compared");
    case DayState::Closed: return tr("Closed");
    }
    return {};
}

QString DayStory::of(Cause cause)
{
    switch (cause) {
    case Cause::Difference: return tr("Difference");
    case Cause::CarriedOver: return tr("Carried over");
    case Cause::AcrossDays: return tr("Matched across days");
    case Cause::NeverReceived: return tr("Never received");
    case Cause::ReceivedLate: return tr("Received late");
    case Cause::OtherDay: return tr("Other day");
    case Cause::DifferentContent: return tr("Different content");
    case Cause::AbsentFromFile: return tr("Seen live, not in the file");
    case Cause::FeeOffRate: return tr("Fee off the contract rate");
    case Cause::PostClose: return tr("Post-close entry");
    case Cause::CarryMatched: return tr("Carried over, and since matched");
    }
    return {};
}

QString DayStory::of(const ComparisonLine &line)
{
    QStringList details;
    if (line.side)
        details << (line.side == Side::Channel ? tr("channel’s feed") : tr("our feed"));
    if (line.cause == Cause::DifferentContent)
        details << Terms::of(line.fields);
    if (line.cause == Cause::CarriedOver || line.cause == Cause::PostClose)
        details << Terms::difference(line.verdict, line.fields).toLower();
    if (line.otherDay)
        details << toQString(formatDay(*line.otherDay));
    const QString what =
        line.cause == Cause::Difference ? Terms::difference(line.verdict, line.fields) : of(line.cause);
    return details.isEmpty() ? what : tr("%1 (%2)").arg(what, details.join(tr("; ")));
}

QString DayStory::of(const AuditEntry &entry)
{
    QString text = tr("Reopened by %1").arg(entry.act.actor);
    if (entry.action == AuditAction::DayCompared)
        text = tr("Compared by %1 (version %2)").arg(entry.act.actor, entry.text("version"));
    else if (entry.action == AuditAction::DayClosed)
        text = tr("Closed by %1; open cases carried forward: %2")
                   .arg(entry.text("checker").isEmpty()
                            ? entry.act.actor
                            : tr("%1, approved by %2").arg(entry.act.actor, entry.text("checker")),
                        entry.text("open_cases"));
    return entry.text("note").isEmpty() ? text : tr("%1. Note: %2").arg(text, entry.text("note"));
}

QString DayStory::of(const ImportRow &file)
{
    if (file.path.isEmpty())
        return file.act.actor.isEmpty() ? tr("The channel said that the day had no trades")
                                        : tr("%1 said that the day had no trades").arg(file.act.actor);
    QStringList parts{Terms::format(file.format), tr("rows: %1").arg(Figures::count(file.records)),
                      file.proved ? tr("proved against its summary") : tr("has no totals to check its rows against")};
    if (!file.statements.empty() && (file.coverage.empty() || file.statements.front().closing))
        parts.back() = file.statements.size() == 1
                           ? FundStory::of(file.statements.front())
                           : tr("statements that add up: %1").arg(Figures::count(std::ssize(file.statements)));
    if (file.kinds != kBothKinds)
        parts << (file.kinds.contains(Kind::Payment) ? tr("payments only") : tr("refunds only"));
    if (file.quarantined > 0)
        parts << tr("in quarantine: %1").arg(Figures::count(file.quarantined));
    return parts.join(QStringLiteral(" · "));
}

QStringList DayStory::of(const OtherRows &others)
{
    QStringList lines;
    for (const auto &[type, sum] : others.sums) {
        lines << tr("Rows of type “%1”, which are neither payments nor refunds: %2, for %3")
                     .arg(toQString(type.first), Figures::count(sum.rows),
                          Figures::signedMoney(Money{sum.amount, type.second}));
    }
    for (const auto &[type, sum] : others.chargebackSums()) {
        lines << tr("Rows of type “%1”, which are chargebacks or their reversals: %2, for %3")
                     .arg(toQString(type.first), Figures::count(sum.rows),
                          Figures::signedMoney(Money{sum.amount, type.second}));
    }
    return lines;
}

QString DayStory::of(const Withdrawal &withdrawal)
{
    const QString who = withdrawal.checker.isEmpty()
                            ? tr("Withdrawn by %1").arg(withdrawal.made.actor)
                            : tr("Withdrawn by %1, and approved by %2").arg(withdrawal.made.actor, withdrawal.checker);
    return tr("%1. Note: %2").arg(who, withdrawal.note);
}

QString DayStory::headline(const DayRow &row, const Zone &zone, Instant now)
{
    const QString due = Figures::time(row.billDue, zone, now);
    if (!row.hasBill && !row.files[Side::Channel].empty())
        return row.obstacleToComparing();
    if (row.state == DayState::Expected)
        return tr("The bill is expected by %1. Until it is compared, the day’s matches are provisional.").arg(due);
    if (row.state == DayState::Late)
        return tr("The bill was due at %1 and has not come. The day’s matches are still provisional.").arg(due);
    if (row.versions.empty()) {
        return Terms::sentences({tr("The bill is here, and has yet to be compared."), row.obstacleToComparing(),
                                 row.files[Side::Business].empty()
                                     ? tr("With no business export, our feed will stand in for it.")
                                     : QString()});
    }

    QStringList sentences{row.openCases > 0 ? tr("Open cases: %1.").arg(Figures::count(row.openCases)) : QString(),
                          outcome(row.versions.back().figures)};
    if (!row.closing) {
        const QString obstacle = row.obstacleToClosing();
        return Terms::sentences(sentences
                                << (obstacle.isEmpty() ? tr("The totals tie, so the day can be closed.") : obstacle));
    }
    sentences.append(
        tr("%1 closed the day at %2.").arg(row.closing->act.actor, Figures::time(row.closing->act.at, zone, now)));
    if (row.carriesMatched > 0)
        sentences << tr("Carried over, and since matched: %1.").arg(Figures::count(row.carriesMatched));
    if (row.isOutdated() && (row.carriesMatched == 0 || row.postCloseEntries > 0))
        sentences << tr("Its files, totals or rules have changed since.");
    if (row.postCloseEntries > 0)
        sentences << tr("Entries that came after the close: %1.").arg(Figures::count(row.postCloseEntries));
    if (row.isArchived)
        sentences << (row.archivePath.isEmpty() ? tr("Its records are archived.")
                                                : tr("Its records are archived in %1.").arg(row.archivePath));
    if (row.archiveUnfinished)
        sentences << tr("Archive it again to give their space back.");
    return Terms::sentences(sentences);
}

QString DayStory::missing(std::int64_t days)
{
    return days == 0
               ? QString()
               : tr("Later days with no record or bill: %1. If a channel is no longer used, retire it in the settings.")
                     .arg(Figures::count(days));
}

QString DayStory::againstArchiving(const DayKey &stillOpen)
{
    return tr("%1 is not closed for %2. A day is archived for all channels at once.")
        .arg(toQString(formatDay(stillOpen.day)), channelName(stillOpen.channel));
}

QString DayStory::outcome(const DayFigures &figures)
{
    const QString agreed = Figures::count(figures.verdicts[Verdict::Matched] + figures.verdicts[Verdict::Explained]);
    QStringList sentences;
    for (const auto &[currency, bridge] : figures.bridges) {
        if (bridge.shortSum != 0)
            sentences << tr("Short (the bill shows less): %1.").arg(Figures::money({-bridge.shortSum, currency}));
        if (bridge.longSum != 0)
            sentences << tr("Long (the bill shows more): %1.").arg(Figures::money({bridge.longSum, currency}));
    }
    sentences << tr("Agreeing with the bill: %1. Differences: %2.")
                     .arg(agreed, Figures::count(figures.causes[Cause::Difference]));
    if (const std::int64_t carried = figures.causes[Cause::CarriedOver]; carried > 0)
        sentences << tr("Carried over to the next bill: %1.").arg(Figures::count(carried));
    if (const std::int64_t lines = figures.crossCheckLines(); lines > 0)
        sentences << tr("Where stream and files disagree: %1.").arg(Figures::count(lines));
    for (const auto &[currency, bridge] : figures.bridges) {
        if (bridge.overcharged > 0)
            sentences << tr("Fees are %1 above the contract rate.").arg(Figures::money({bridge.overcharged, currency}));
    }
    if (!figures.withExport)
        sentences << tr("There was no business export, so our feed stood in for it.");
    return Terms::sentences(sentences);
}

QString DayStory::digest(const DayRow &row, Day today)
{
    const DayFigures &figures = row.versions.back().figures;
    QStringList parts{
        tr("%1 matched").arg(Figures::count(figures.verdicts[Verdict::Matched] + figures.verdicts[Verdict::Explained])),
        row.openCases == 1 ? tr("1 case") : tr("%1 cases").arg(Figures::count(row.openCases))};
    for (const auto &[currency, bridge] : figures.bridges) {
        if (bridge.shortSum != 0)
            parts << tr("short %1").arg(Figures::money({-bridge.shortSum, currency}));
        if (bridge.longSum != 0)
            parts << tr("long %1").arg(Figures::money({bridge.longSum, currency}));
    }
    const QString obstacle = row.obstacleToClosing();
    parts << (obstacle.isEmpty() ? tr("ready to close") : tr("not ready to close. %1").arg(obstacle));
    const QString day =
        row.key.day + std::chrono::days(1) == today ? tr("yesterday") : toQString(formatDay(row.key.day));
    return tr("%1, %2: %3", "a channel, its day, and how that stands")
        .arg(channelName(row.key.channel), day, parts.join(tr(", ")));
}

std::vector<DayStory::Step> DayStory::bridge(const DayBridge &bridge, Currency currency)
{
    std::vector<Step> steps{
        {Terms::of(Side::Business), Figures::money({bridge.sides[Side::Business].total(), currency})}};
    const auto add = [&](const QString &caption, Minor sum, std::optional<Cause> cause) {
        if (sum != 0 || cause == Cause::Difference)
            steps.push_back({caption, Figures::signedMoney(Money{sum, currency}), sum != 0 ? cause : std::nullopt});
    };
    add(tr("Long: the bill shows more"), bridge.longSum, Cause::Difference);
    add(tr("Short: the bill shows less"), bridge.shortSum, Cause::Difference);
    add(of(Cause::CarriedOver), bridge.carried, Cause::CarriedOver);
    add(of(Cause::AcrossDays), bridge.acrossDays, Cause::AcrossDays);
    add(tr("In ignored fields"), bridge.ignored, std::nullopt);
    steps.push_back({tr("The bill"), Figures::money({bridge.sides[Side::Channel].total(), currency})});
    steps.push_back({Terms::proofCaption(bridge.unexplained()), Terms::proofFigure({bridge.unexplained(), currency})});
    return steps;
}

std::vector<QStringList> DayStory::totals(const DayBridge &bridge, Currency currency)
{
    std::vector<QStringList> rows{{{}, Terms::of(Side::Business), tr("The bill")},
                                  {tr("Payments")},
                                  {tr("Sum of payments")},
                                  {tr("Refunds")},
                                  {tr("Sum of refunds")},
                                  {tr("Fees")}};
    for (const SideFigures &side : bridge.sides.values) {
        rows[1] << Figures::count(side.payments);
        rows[2] << Figures::money({side.paymentSum, currency});
        rows[3] << Figures::count(side.refunds);
        rows[4] << Figures::money({side.refundSum, currency});
        rows[5] << Figures::money({side.fees, currency});
    }
    return rows;
}

QString DayStory::againstQuietDay(const DayRow &row)
{
    std::int64_t trades = 0;
    for (const auto &[account, sides] : row.books.totals)
        trades += sides[Side::Channel].payments + sides[Side::Channel].refunds;
    if (trades == 0)
        return {};
    return tr("The channel itself has reported payments or refunds for this day: %1. Its bill may only be late.")
        .arg(Figures::count(trades));
}

QString DayStory::billed(const DayRow &row, Minor SideFigures::*sum)
{
    if (row.versions.empty())
        return Figures::none();
    QStringList parts;
    for (const auto &[currency, bridge] : row.versions.back().figures.bridges)
        parts << Figures::money({bridge.sides[Side::Channel].*sum, currency});
    return parts.isEmpty() ? Figures::count(0) : parts.join(QLatin1String("  "));
}

} // namespace fenhao
