#include "app/cli/reportcommands.h"

#include "app/cli/console.h"
#include "core/api/facets/reports.h"
#include "core/base/json.h"
#include "core/host/localworkbench.h"
#include "core/reports/reports.h"
#include "core/wording/auditstory.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"

#include <QList>

namespace fenhao {

QList<Command> ReportCommands::all()
{
    const Command::Operand workspace = Arguments::workspaceOperand();
    const Command::Operand day{QStringLiteral("DAY"), tr("Such as 2026-11-11.")};
    const QCommandLineOption language =
        Arguments::option("language", tr("en or zh. The system’s, unless it is given."), "LANG");
    const QCommandLineOption zip =
        Arguments::option("out", tr("The bundle, ending in .zip. It must not exist."), "FILE");
    QString kinds;
    for (const ReportKind kind : allOf<ReportKind>())
        kinds += QStringLiteral("\n  %1\n    %2").arg(toQString(nameOf(kind)), ReportTerms::purposeOf(kind));
    return {
        {QStringLiteral("report"),
         tr("Write a report as PDF, XLSX or CSV."),
         tr("It is one snapshot, also while the feeds run, and is an entry in the audit log. The kinds:") + u'\n' +
             kinds,
         {workspace},
         {Arguments::option("out", tr("The file, ending in .pdf, .xlsx or .csv."), "FILE"),
          Arguments::option("kind", tr("Which report. The differences, unless it is given."), "KIND"),
          Arguments::option("day", tr("Only this day."), "DAY"),
          Arguments::option("from", tr("From this day on."), "DAY"),
          Arguments::option("to", tr("Through this day."), "DAY"),
          Arguments::option("channel", tr("Only this channel. It can be given several times."), "NAME"), language,
          Arguments::option("as-of", tr("The ageing as it stood at the end of this day."), "DAY"),
          Arguments::option("ledger-balance", tr("For the month-end pack: the ledger’s balance of a bank account."),
                            "[ACCOUNT=]AMOUNT"),
          Arguments::option("size", tr("A sample’s size. 25, unless it is given."), "N"),
          Arguments::option("seed", tr("Any text. The same seed draws the same sample."), "TEXT"),
          Arguments::option("by-amount", tr("Weight the sample by amount.")), Arguments::jsonOption()},
         report},
        {QStringLiteral("bundle"),
         tr("Write a day’s evidence as a zip."),
         tr("It has the raw records, bills, rules, decisions and reports of all channels. It can stand for WS in "
            "“verify”, “summary”, “show” and “report”."),
         {workspace, day},
         {zip, language, Arguments::jsonOption()},
         bundle},
        {QStringLiteral("archive"),
         tr("Move a closed day’s records to a bundle."),
         tr("The bundle is verified before anything is dropped. Keep it where the workspace can reach it: a late "
            "record, a refund, a search and “verify” read it."),
         {workspace, day},
         {zip, language, Arguments::option("moved-to", tr("Say where the day’s archive now is."), "FILE"),
          Arguments::jsonOption()},
         archive},
        {QStringLiteral("backup"),
         tr("Copy the workspace, also while it runs."),
         tr("The copy is one file, as of one moment. Archives are not in it. It can stand for WS in the commands that "
            "only look."),
         {workspace},
         {Arguments::option("out", tr("The backup. It must not exist."), "FILE")},
         backup},
        {QStringLiteral("restore"),
         tr("Make a workspace from a backup."),
         tr("It is verified first. The feeds then go on from where the backup had reached."),
         {{QStringLiteral("BACKUP"), tr("The backup, which is left as it is.")},
          {workspace.name, tr("The new workspace. It must not exist.")}},
         {},
         restore},
    };
}

bool ReportCommands::prints(std::span<char *const> arguments)
{
    const std::string_view command = arguments.empty() ? "" : arguments.front();
    // A run that goes on may archive old days.
    const bool goesOn = std::ranges::count(arguments, std::string_view("--until-idle")) == 0;
    return command == "report" || command == "bundle" || command == "archive" || (command == "run" && goesOn) ||
           command == "serve";
}

QString ReportCommands::output(const Arguments &given)
{
    if (given.text("out").isEmpty())
        throw Failure(tr("--out is needed: the file to write"));
    return given.text("out");
}

ReportRange ReportCommands::rangeOf(const Arguments &given)
{
    if (given.has("day") && (given.has("from") || given.has("to")))
        throw Failure(tr("--day does not go with --from or --to"));
    const auto day = [&given](const char *name) {
        const char *option = given.has("day") ? "day" : name;
        return given.has(option) ? std::optional(Arguments::dayFrom(given.text(option))) : std::nullopt;
    };
    ReportRange range{{}, day("from"), day("to")};
    for (const QString &channel : given.texts("channel"))
        range.channels.insert(channel.toStdString());
    return range;
}

Language ReportCommands::languageOf(const Arguments &given)
{
    return given.word<Language>("language").value_or(language());
}

void ReportCommands::announce(const Arguments &given, const Exported &file)
{
    console::progress({});
    if (given.has("json"))
        console::printRaw(dump({{"path", file.path.toStdString()}, {"rows", file.rows}, {"sha256", file.sha256}}));
    else
        console::warn(
            tr("Wrote %1. Rows: %2. SHA-256: %3").arg(file.path, Figures::count(file.rows), toQString(file.sha256)));
}

ExitStatus ReportCommands::report(const Arguments &given)
{
    ReportRequest request{given.word<ReportKind>("kind").value_or(ReportKind::Differences), rangeOf(given),
                          languageOf(given)};
    if (request.kind != ReportKind::Sample && (given.has("size") || given.has("seed") || given.has("by-amount")))
        throw Failure(tr("--size, --seed and --by-amount go with --kind sample"));
    if (given.has("size"))
        request.sample.size = given.text("size").toInt();
    if (given.has("seed"))
        request.sample.seed = given.text("seed");
    request.sample.byAmount = given.has("by-amount");
    for (const QString &balance : given.texts("ledger-balance"))
        request.ledgerBalances[balance.section(u'=', -2, -2).toStdString()] = balance.section(u'=', -1).toStdString();
    if (given.has("as-of"))
        request.asOf = Arguments::dayFrom(given.text("as-of"));
    announce(given, await(given.open()->ask(call::ExportReport{request, output(given)}), tr("Writing: %1")));
    return ExitStatus::Done;
}

ExitStatus ReportCommands::bundle(const Arguments &given)
{
    announce(given, await(given.open()->ask(call::ExportBundle{Arguments::dayFrom(given.operands().at(1)),
                                                               output(given), languageOf(given)}),
                          tr("Writing: %1")));
    return ExitStatus::Done;
}

ExitStatus ReportCommands::archive(const Arguments &given)
{
    if (given.has("moved-to")) {
        await(given.open()->ask(
            call::RelocateArchive{Arguments::dayFrom(given.operands().at(1)), {given.text("moved-to")}}));
        return ExitStatus::Done;
    }
    const Archived archived =
        await(given.open()->ask(
                  call::ArchiveDay{Arguments::dayFrom(given.operands().at(1)), {output(given)}, languageOf(given)}),
              tr("Archiving: %1"));
    announce(given, archived.file);
    console::warn(tr("The workspace is %1 smaller.").arg(Figures::bytes(archived.freedBytes)));
    return ExitStatus::Done;
}

ExitStatus ReportCommands::backup(const Arguments &given)
{
    await(given.open()->ask(call::BackUp{output(given)}), tr("Copying: %1"));
    console::progress({});
    console::warn(tr("Wrote %1.").arg(output(given)));
    return ExitStatus::Done;
}

ExitStatus ReportCommands::restore(const Arguments &given)
{
    const Verification restored = await(LocalWorkspaces().restore(Arguments::localPath(given.operands().at(0)),
                                                                  Arguments::localPath(given.operands().at(1))),
                                        tr("Verifying: %1"));
    console::progress({});
    console::warn(AuditStory::of(restored));
    return ExitStatus::Done;
}

} // namespace fenhao
