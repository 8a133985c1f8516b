#include "app/cli/withdrawalcommands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "core/api/facets/imports.h"
#include "core/api/facets/status.h"
#include "core/api/values/status.h"
#include "core/base/filedigest.h"
#include "core/wording/effectstory.h"

#include <QFileInfo>
#include <QList>

namespace fenhao {

QList<Command> WithdrawalCommands::all()
{
    const QList<QCommandLineOption> shared{
        Arguments::option("note", tr("Why, for the audit log. Needed."), "TEXT"),
        Arguments::option("try", tr("Say what it would change, and change nothing.")),
        Arguments::option("approve", tr("Approve what someone else has proposed.")),
        Arguments::option("reject", tr("Reject a proposal, or drop your own.")), Arguments::jsonOption()};
    return {
        {QStringLiteral("withdraw"),
         tr("Take an import back."),
         tr("Verdicts, totals and days are then as if it had never been imported, and it can be imported again. Its "
            "rows stay as evidence. A closed day has to be reopened first."),
         {Arguments::workspaceOperand(),
          {QStringLiteral("FILE"), tr("The file, its SHA-256, or the import’s number as #12.")}},
         shared,
         withdraw},
        {QStringLiteral("reread"),
         tr("Read a feed’s stored records again."),
         tr("Mend the feed’s mapping, side or channel first. Each record that then reads otherwise is withdrawn, and "
            "filed as it now reads. A closed day has to be reopened first."),
         {Arguments::workspaceOperand(), {QStringLiteral("FEED"), tr("The feed’s name.")}},
         QList{Arguments::option("from", tr("Only records received from this day or time."), "TIME"),
               Arguments::option("to", tr("Only records received up to this day or time."), "TIME")} +
             shared,
         reread},
    };
}

ExitStatus WithdrawalCommands::withdraw(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const QString name = given.operands().at(1);
    const std::string digest = QFileInfo(name).isFile() ? digestOfFile(name) : std::string();
    for (const ImportRow &file : await(workbench->ask(call::FindImports{name, digest})))
        decide(given, *workbench, {WithdrawalKind::File, file.id});
    return ExitStatus::Done;
}

ExitStatus WithdrawalCommands::reread(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const Zone zone(await(workbench->ask(call::GetStatus{})).config.timeZone());
    decide(given, *workbench,
           EffectStory::stretchOf(given.operands().at(1).toStdString(), given.text("from"), given.text("to"), zone));
    return ExitStatus::Done;
}

void WithdrawalCommands::decide(const Arguments &given, Workbench &workbench, const WithdrawalSource &source)
{
    const QString progress = tr("Going through the records: %1");
    const WorkspaceStatus status = await(workbench.ask(call::GetStatus{}));
    const std::optional<Withdrawal> proposal = status.proposalFor(source);
    if (!proposal && (given.has("approve") || given.has("reject")))
        throw Failure(tr("nobody has proposed this"));

    if (given.has("try")) {
        const Withdrawal tried{.source = proposal ? proposal->source : source};
        print(given, {tried, await(workbench.ask(call::TryWithdrawal{tried.source}), progress)});
    } else if (given.has("reject")) {
        await(workbench.ask(call::RejectWithdrawal{proposal->id, given.text("note")}));
        console::warn(tr("The proposal is rejected."));
    } else if (given.has("approve")) {
        print(given, await(workbench.ask(call::ApproveWithdrawal{proposal->id}), progress));
    } else if (proposal) {
        throw Failure(
            tr("%1 has proposed this already; someone else approves it with --approve").arg(proposal->made.actor));
    } else {
        print(given, await(workbench.ask(call::Withdraw{source, given.text("note")}), progress));
    }
}

void WithdrawalCommands::print(const Arguments &given, const Withdrawn &withdrawn)
{
    const auto &[withdrawal, effect] = withdrawn;
    console::progress({});
    if (given.has("json")) {
        console::printRaw(jsonoutput::withdrawn(withdrawn));
    } else {
        for (const QString &line : EffectStory::ofWithdrawal(withdrawal.source, effect))
            console::print(line);
    }
    if (!given.has("try"))
        console::warn(EffectStory::of(withdrawal));
    else if (const QString obstacle = EffectStory::obstacleTo(withdrawal.source, effect); !obstacle.isEmpty())
        console::warn(obstacle);
}

} // namespace fenhao
