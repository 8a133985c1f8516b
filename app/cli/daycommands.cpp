#include "app/cli/daycommands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "core/api/facets/days.h"
#include "core/api/facets/status.h"
#include "core/base/clock.h"
#include "core/base/timetext.h"
#include "core/wording/auditstory.h"
#include "core/wording/controlstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

using console::print;
using console::printTable;

QList<Command> DayCommands::all()
{
    return {
        {QStringLiteral("days"),
         tr("List each channel’s days, and where each stands."),
         tr("A day is expected, late, received, compared or closed. The sums are the bill’s."),
         {Arguments::workspaceOperand()},
         {Arguments::option("channel", tr("Only this channel’s."), "NAME"),
          Arguments::option("missing", tr("List the days since a channel’s last record or bill instead.")),
          Arguments::jsonOption()},
         days},
        {QStringLiteral("day"),
         tr("Show, compare, close or reopen a channel’s day."),
         tr("Closing needs a whole bill, a comparison that is up to date, and totals that tie. Open cases carry "
            "forward."),
         {Arguments::workspaceOperand(),
          {QStringLiteral("CHANNEL"), tr("The channel’s name.")},
          {QStringLiteral("DAY"), tr("Such as 2026-11-11.")}},
         {Arguments::option("reopen", tr("Reopen it. This needs a note.")),
          Arguments::option("no-trades", tr("Record that it had no trades, and so has no bill.")),
          Arguments::option("compare", tr("Run T+1, as a new version.")),
          Arguments::option("many-cases", tr("Compare even if that opens a flood of cases.")),
          Arguments::option("close", tr("Close it.")), Arguments::option("note", tr("For the audit log."), "TEXT"),
          Arguments::option("lines", tr("List its differences, its cross-check and its post-close entries.")),
          Arguments::jsonOption()},
         day},
    };
}

ExitStatus DayCommands::days(const Arguments &given)
{
    const Scope scope{given.text("channel").toStdString()};
    const std::unique_ptr<Workbench> workbench = given.open();
    const Page<DayRow> page = await(workbench->ask(call::ListDays{
        scope, given.has("missing") ? DayList::Missing : DayList::Known, {.after = std::numeric_limits<int>::max()}}));
    std::vector<QStringList> rows{{tr("Day"), Terms::of(Field::Channel), tr("State"), tr("Payments"), tr("Refunds"),
                                   tr("Fees"), tr("Open cases")}};
    for (const DayRow &row : page.rows) {
        if (given.has("json"))
            console::printRaw(jsonoutput::day(row));
        rows.push_back({toQString(formatDay(row.key.day)), toQString(row.key.channel), DayStory::of(row.state),
                        DayStory::billed(row, &SideFigures::paymentSum), DayStory::billed(row, &SideFigures::refundSum),
                        DayStory::billed(row, &SideFigures::fees), Figures::count(row.openCases)});
    }
    if (!given.has("json"))
        printTable(rows, "lllrrrr");
    if (const std::int64_t missing = await(workbench->ask(call::ListDays{scope, DayList::Missing, {.after = 0}})).total;
        missing > 0 && !given.has("missing"))
        console::warn(DayStory::missing(missing));
    return ExitStatus::Done;
}

ExitStatus DayCommands::day(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const DayKey key{given.operands().at(1).toStdString(), Arguments::dayFrom(given.operands().at(2))};
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{{key.channel}}));
    if (std::ranges::count(status.channels(), key.channel) == 0 &&
        await(workbench->ask(call::GetDay{key})).files[Side::Channel].empty())
        throw Failure(tr("the workspace has no channel named “%1”").arg(toQString(key.channel)));
    decide(given, *workbench, key);

    const DayRow row = await(workbench->ask(call::GetDay{key}));
    const Zone zone(status.config.channel(key.channel).timeZone);
    if (given.has("lines"))
        printLines(given, *workbench, row, zone);
    else if (given.has("json"))
        console::printRaw(jsonoutput::day(row));
    else
        printDay(row, zone);
    return ExitStatus::Done;
}

void DayCommands::decide(const Arguments &given, Workbench &workbench, const DayKey &key)
{
    if (given.has("reopen")) {
        const Closing closing = await(workbench.ask(call::GetDay{key})).closing.value_or(Closing());
        await(workbench.ask(call::ReopenDay{key, closing.comparisonId, given.text("note")}));
    }
    if (given.has("no-trades")) {
        if (const std::optional<std::int64_t> proposal = await(workbench.ask(call::DeclareQuietDay{key})))
            console::warn(ControlStory::awaits(*proposal));
        if (const QString warning = DayStory::againstQuietDay(await(workbench.ask(call::GetDay{key})));
            !warning.isEmpty())
            console::warn(warning);
    }
    if (given.has("compare")) {
        await(workbench.ask(call::CompareDay{key, given.has("many-cases")}), tr("Comparing: %1"));
        console::progress({});
    }
    if (given.has("close")) {
        const DayRow row = await(workbench.ask(call::GetDay{key}));
        if (!await(workbench.ask(
                call::CloseDay{key, row.versions.empty() ? 0 : row.versions.back().id, given.text("note")})))
            console::warn(ControlStory::awaits(await(workbench.ask(call::GetStatus{})).proposals.back().id));
    }
}

void DayCommands::printLines(const Arguments &given, Workbench &workbench, const DayRow &row, const Zone &zone)
{
    if (row.versions.empty())
        throw Failure(tr("the day has not been compared"));
    for (PageRequest request{.after = 10'000};;) {
        const Page<ComparisonLine> page =
            await(workbench.ask(call::ListComparisonLines{{row.versions.back().id}, request}));
        if (page.rows.empty())
            return;
        std::vector<QStringList> rows;
        for (const ComparisonLine &line : page.rows) {
            if (given.has("json")) {
                console::printRaw(jsonoutput::line(line, zone));
            } else {
                rows.push_back({Figures::dateAndTime(line.time, zone), toQString(line.key.paymentNo),
                                toQString(line.key.refundNo), Figures::money(line.amount),
                                line.delta ? Figures::signedMoney(*line.delta) : QString(), DayStory::of(line)});
            }
        }
        printTable(rows, "lllrrl");
        request.anchor = Cursor{page.cursors.back().sortValue, page.cursors.back().id + 1};
    }
}

void DayCommands::printDay(const DayRow &row, const Zone &zone)
{
    print(tr("%1, %2: %3").arg(toQString(row.key.channel), toQString(formatDay(row.key.day)), DayStory::of(row.state)));
    print(DayStory::headline(row, zone, wallClock()));
    if (const std::optional<Seal> seal = row.seal())
        print(tr("Seal: %1").arg(toQString(seal->toText())));
    if (const Comparison *comparison = row.comparison())
        printFigures(comparison->figures);

    for (const std::vector<ImportRow> &files : row.files.values) {
        for (const ImportRow &file : files) {
            print();
            print(file.path);
            const QString names = tr("Import #%1, by %2, SHA-256 %3")
                                      .arg(QString::number(file.id), AuditStory::importerOf(file.act),
                                           file.sha256.empty() ? Figures::none() : toQString(file.sha256));
            for (const QString &text : QStringList{DayStory::of(file), names} + DayStory::of(file.others) + file.notes)
                print(QLatin1String("  ") + text);
        }
    }
    for (const auto &[file, withdrawal] : row.withdrawn) {
        print();
        print(file.path.isEmpty() ? DayStory::of(file) : file.path);
        print(QLatin1String("  ") + DayStory::of(withdrawal));
    }
    if (!row.history.empty())
        print();
    for (const AuditEntry &entry : row.history)
        print(Figures::dateAndTime(entry.act.at, zone) + QLatin1String("  ") + DayStory::of(entry));
}

void DayCommands::printFigures(const DayFigures &figures)
{
    for (const auto &[currency, bridge] : figures.bridges) {
        print();
        printTable(DayStory::totals(bridge, currency), "lrr", 2);
        std::vector<QStringList> steps;
        for (const DayStory::Step &step : DayStory::bridge(bridge, currency))
            steps.push_back({step.caption, step.figure});
        print();
        printTable(steps, "lr", 2);
    }
    std::vector<QStringList> counts;
    for (const Cause cause : allOf<Cause>()) {
        if (figures.causes[cause] > 0)
            counts.push_back({DayStory::of(cause), Figures::count(figures.causes[cause])});
    }
    if (!counts.empty())
        print();
    printTable(counts, "lr", 2);
}

} // namespace fenhao
