#include "app/cli/filecommands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "app/cli/suggestcommand.h"
#include "app/cli/textoutput.h"
#include "core/api/facets/days.h"
#include "core/api/facets/imports.h"
#include "core/base/platform/fileaccess.h"
#include "core/base/timetext.h"
#include "core/files/inputfile.h"
#include "core/wording/controlstory.h"
#include "core/wording/daystory.h"
#include "core/wording/effectstory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/terms.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTemporaryFile>

namespace fenhao {
namespace {

void writeLine(QFile &file, const std::string &line)
{
    if (!file.isOpen() || file.write(line.data(), std::ssize(line)) < 0 || !file.putChar('\n'))
        throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
}

void flush(QFile &file)
{
    if (!file.flush())
        throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
}

void warnAll(const QStringList &messages)
{
    for (const QString &message : messages)
        console::warn(message);
}

} // namespace

QList<Command> FileCommands::all()
{
    const QCommandLineOption side =
        Arguments::option("side", tr("business or channel, for rows that do not say."), "SIDE");
    const QCommandLineOption channel =
        Arguments::option("channel", tr("The channel, for rows that do not name one."), "NAME");
    const QCommandLineOption format =
        Arguments::option("format", tr("A format or mapping; by default, the one that fits."), "NAME");
    const QCommandLineOption config =
        Arguments::option("config", tr("The channels’ rules and the mappings, as JSON."), "FILE");
    const QCommandLineOption day =
        Arguments::option("day", tr("The day that it is for, where the file does not show it."), "DAY");
    return {
        {QStringLiteral("read"),
         tr("Print the events in a bill or an export, as JSON."),
         tr("WeChat Pay, Alipay and UnionPay bills, Stripe, Adyen and PayPal reports, tables and JSON Lines are told "
            "by their "
            "content, also in gzip, zip or XLSX. Nothing is printed unless the file is whole."),
         {{QStringLiteral("FILE"), tr("The file, as it was downloaded.")}},
         withSpelling({side, channel, format, config, day}),
         read},
        {QStringLiteral("compare"),
         tr("Compare an export of our books with a bill."),
         tr("It needs no workspace, and lists every payment and refund that is not matched. The exit status is 1 if "
            "there is a difference, a finding or a row that could not be read."),
         {{QStringLiteral("BUSINESS"), tr("The export.")},
          {QStringLiteral("STATEMENT..."), tr("The bill, or each of its parts.")}},
         withSpelling({Arguments::option("channel", tr("The channel that they are for. Needed."), "NAME"),
                       Arguments::jsonOption(),
                       Arguments::option("summary", tr("Write the counts and totals here, as JSON."), "FILE"), config,
                       Arguments::option("format", tr("The bill’s format or mapping."), "NAME"),
                       Arguments::option("business-format", tr("The export’s format or mapping."), "NAME")}),
         compare},
        {QStringLiteral("suggest"),
         tr("Work out the mapping of an export."),
         tr("It prints a configuration for --config, worked out from the export’s headers and from the values that the "
            "bills also have, and gives its reasons on standard error. The exit status is 2 if it cannot tell what a "
            "column or a word is."),
         {{QStringLiteral("EXPORT"), tr("The export.")},
          {QStringLiteral("[BILL...]"), tr("Bills of the same days, and further exports.")}},
         withSpelling({channel, config}),
         SuggestCommand::run},
        {QStringLiteral("import"),
         tr("Add bills, exports and statements to a workspace."),
         tr("Each is proved whole before it counts. Importing a file again changes nothing."),
         {Arguments::workspaceOperand(), {QStringLiteral("FILE..."), tr("The files, as they were downloaded.")}},
         withSpelling(
             {side, channel, format, day,
              Arguments::option("account", tr("The account, for a statement that does not name its own."), "NAME"),
              Arguments::option("compare", tr("Then compare each day that has its bill.")),
              Arguments::option("many-cases", tr("Compare even if that opens a flood of cases.")),
              Arguments::option("try", tr("Say what it would change, and change nothing.")), Arguments::jsonOption()}),
         import},
    };
}

QList<QCommandLineOption> FileCommands::withSpelling(QList<QCommandLineOption> options)
{
    return options << Arguments::option("encoding", tr("Of a table that is not UTF-8, such as GB18030."), "NAME")
                   << Arguments::option("date-order", tr("day-first or month-first, where both would fit."), "ORDER")
                   << Arguments::option("decimal-mark", tr("point or comma, where both would fit."), "MARK");
}

ExitStatus FileCommands::read(const Arguments &given)
{
    const QString path = given.operands().constFirst();
    const RuleBook rules(given.config());
    InputFile file(path, given.readOptions(), rules.config());

    // Events are held in a temporary file until the bill is proved complete, so that no script takes part of it for the
    // whole.
    QTemporaryFile events;
    events.open();
    RecordCounts counts;
    OtherRows others;
    const InputFile::Visit keep = [&](const Origin &origin, const RawRecord &record, const auto &event) {
        ++counts.records;
        if (event) {
            writeLine(events, jsonoutput::event(*event, rules.calendar(rules.channel(event->key.channel)).zone()));
        } else if (event.error().isQuarantined()) {
            ++counts.quarantined;
            console::warn(TextOutput::rejection(origin.location, record.line, event.error()));
        } else {
            others.add(event.error());
        }
    };
    EventReader reader(rules.config());
    const ProgressReport progress = console::progressOf(tr("Reading: %1"));
    for (FileRecords piece; file.readSome(reader, piece, keep);)
        std::apply(progress, file.progress());
    console::progress({});
    warnAll(file.prove().notes + DayStory::of(others));

    flush(events);
    for (events.seek(0); !events.atEnd();)
        console::printRaw(events.readLine().chopped(1).toStdString());
    if (counts.quarantined > 0)
        console::warn(tr("%1: %2 of its %3 records could not be read.")
                          .arg(path, Figures::count(counts.quarantined), Figures::count(counts.records)));
    return ExitStatus::Done;
}

ExitStatus FileCommands::compare(const Arguments &given)
{
    ReadOptions options = given.readOptions();
    if (options.channel.empty())
        throw Failure(tr("--channel is needed: the channel that the files are for, such as wechat"));
    FileComparison::Request request{options.channel, given.config(), {}};
    QFile summaryFile(given.text("summary"));
    for (const QString &path : given.operands()) {
        if (given.has("summary") && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(summaryFile))
            throw Failure(tr("%1 is being compared, so the summary cannot go there").arg(path));
        const bool isOurs = request.files.empty();
        options.side = isOurs ? Side::Business : Side::Channel;
        options.format = given.text(isOurs ? "business-format" : "format").toStdString();
        request.files.emplace_back(path, options);
    }

    const bool json = given.has("json");
    ResultTable table(false);
    const auto print = [&](const KeyRow &row, bool nearCutOff) {
        if (json)
            console::printRaw(jsonoutput::compared(row, nearCutOff));
        else
            table.add(row, nearCutOff ? tr("near the cut-off") : QString());
    };
    const FileComparison comparison = FileComparison::run(request, {print, console::progressOf(tr("Comparing: %1"))});
    console::progress({});
    table.finish();
    report(comparison);

    Summary summary = summarize(comparison.books);
    summary.counts = comparison.counts;
    summary.findings = comparison.findings;
    if (!json)
        TextOutput::printComparison(summary);
    if (given.has("summary")) {
        const bool isNew = !summaryFile.exists();
        if (summaryFile.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner) && isNew)
            restrictAccess(summaryFile, summaryFile.fileName());
        writeLine(summaryFile, jsonoutput::summary(summary, comparison.others));
        flush(summaryFile);
    }
    const bool clean =
        summary.stages[Stage::Suspected] == 0 && summary.counts.quarantined == 0 && summary.findings.empty();
    return clean ? ExitStatus::Done : ExitStatus::FoundFault;
}

void FileCommands::report(const FileComparison &comparison)
{
    for (const QuarantineRow &row : comparison.quarantined)
        console::warn(TextOutput::rejection(row));
    if (const std::int64_t more = comparison.counts.quarantined - std::ssize(comparison.quarantined); more > 0)
        console::warn(
            tr("Further rows that could not be read: %1. “fenhao-cli read” names them all.").arg(Figures::count(more)));
    warnAll(comparison.notes + DayStory::of(comparison.others));
}

ExitStatus FileCommands::printFiles(const Arguments &given, const std::vector<Result<Imported>> &results)
{
    console::progress({});
    ExitStatus status = ExitStatus::Done;
    for (const Result<Imported> &result : results) {
        if (!result) {
            console::warn(result.error().text);
            status = ExitStatus::NotDone;
            continue;
        }
        const ImportRow &file = result->file;
        warnAll(file.notes + DayStory::of(file.others));
        if (given.has("json"))
            console::printRaw(jsonoutput::imported(*result));
        else if (result->repeated && !file.held)
            console::print(tr("%1 was imported before, so nothing has changed.").arg(file.path));
        else if (file.coverage.empty())
            console::print(tr("%1: %2").arg(file.path, DayStory::of(file)));
        else
            console::print(tr("%1: %2 (%3)").arg(file.path, DayStory::of(file), toQString(file.describeCoverage())));
        if (result->proposal)
            console::warn(
                Terms::sentences({ControlStory::of(*result->proposal), ControlStory::awaits(result->proposal->id)}));
        else if (file.held)
            console::warn(ControlStory::wouldBeHeld(file));
    }
    return status;
}

ExitStatus FileCommands::tryImport(const Arguments &given, Workbench &workbench,
                                   const std::vector<ImportRequest> &requests)
{
    const ImportTrial trial = await(workbench.ask(call::TryImport{requests}), tr("Trying: %1"));
    const ExitStatus status = printFiles(given, trial.files);
    if (given.has("json"))
        console::printRaw(jsonoutput::effect(trial.effect));
    else
        console::print(EffectStory::ofImport(trial.effect).join(u'\n'));
    console::warn(tr("This was a trial: nothing was imported."));
    return status;
}

ExitStatus FileCommands::import(const Arguments &given)
{
    std::vector<ImportRequest> requests;
    for (const QString &path : given.operands().mid(1))
        requests.push_back({path, given.readOptions()});
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("try"))
        return tryImport(given, *workbench, requests);
    const std::vector<Result<Imported>> results =
        await(workbench->ask(call::ImportFiles{requests}), tr("Importing: %1"));
    const ExitStatus status = printFiles(given, results);
    for (const DayKey &day : daysOf(results)) {
        if (const DayRow row = await(workbench->ask(call::GetDay{day})); row.closing && row.isOutdated())
            console::warn(
                tr("%1, %2 is closed, so what is new shows as post-close entries (%3). Reopen it to compare again.")
                    .arg(toQString(day.channel), toQString(formatDay(day.day)), Figures::count(row.postCloseEntries)));
    }

    // With a file missing or held, a comparison would open cases for all that is in it.
    const bool isHeld = std::ranges::any_of(results, [](const Result<Imported> &own) { return own && own->file.held; });
    if (!given.has("compare") || status != ExitStatus::Done || isHeld)
        return status;

    for (const DayKey &day : daysOf(results)) {
        if (await(workbench->ask(call::GetDay{day})).state != DayState::Received)
            continue;
        const Comparison comparison =
            await(workbench->ask(call::CompareDay{day, given.has("many-cases")}), tr("Comparing: %1"));
        console::warn(
            tr("%1, %2: %3")
                .arg(toQString(day.channel), toQString(formatDay(day.day)), DayStory::outcome(comparison.figures)));
    }
    return status;
}

} // namespace fenhao
