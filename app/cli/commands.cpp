#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "app/cli/runner.h"
#include "app/cli/textoutput.h"
#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"
#include "core/base/clock.h"
#include "core/config/connections/urlsecrets.h"
#include "core/host/localworkbench.h"
#include "core/wording/auditstory.h"
#include "core/wording/casestory.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/searchstory.h"

namespace fenhao {

QList<Command> Commands::all()
{
    const Command::Operand workspace = Arguments::workspaceOperand();
    const QCommandLineOption json = Arguments::jsonOption();
    const QString file = QStringLiteral("FILE");
    return {
        {QStringLiteral("init"),
         tr("Make a workspace."),
         tr("An existing file is never overwritten. The configuration is stored in the workspace, with its paths taken "
            "as relative to FILE. For example:\n\n%1")
             .arg(QLatin1String("  {\"feeds\": [{\"path\": \"orders.jsonl\", \"side\": \"business\"},\n"
                                "             {\"path\": \"callbacks.jsonl\", \"side\": \"channel\"}]}")),
         {workspace},
         {{QStringLiteral("config"), tr("The feeds and the channels’ rules, as JSON."), file}},
         init},
        {QStringLiteral("run"),
         tr("Follow the feeds and match what arrives."),
         tr("It resumes where it left off, and stops cleanly on SIGINT or SIGTERM. One process runs a workspace at a "
            "time; the other commands work meanwhile."),
         {workspace},
         {{QStringLiteral("until-idle"), tr("Stop once every feed is read to its end and committed.")},
          Arguments::option("metrics", tr("Serve /metrics and /health here, on loopback unless a host is given."),
                            "[HOST:]PORT")},
         run},
        {QStringLiteral("summary"),
         tr("Print the counts, the totals and the proof."),
         tr("The totals tie when the channel’s total is ours plus every listed difference. In JSON, “unexplained” is "
            "what they are off by."),
         {workspace},
         {json},
         summary},
        {QStringLiteral("results"),
         tr("List every payment and refund that is not matched."),
         tr("A delta is the channel’s money less ours. A key that is waiting or being rechecked is no difference yet."),
         {workspace},
         {json},
         results},
        {QStringLiteral("show"),
         tr("Print everything known under an id."),
         tr("That is both sides’ views, the raw records, the rechecks and the case. Matched payments are found too."),
         {workspace,
          {QStringLiteral("ID"),
           tr("Any number, a case as #12, “128.00 14:30”, or last digits as “*8841 yesterday”.")}},
         {json},
         show},
        {QStringLiteral("quarantine"),
         tr("List, retry or dismiss the records that could not be read."),
         tr("Each is named by its file, line and cause. Mend the mapping or the rule before retrying."),
         {workspace},
         {Arguments::option("containing", tr("Only records whose text or file name has this in it."), "TEXT"),
          Arguments::option("retry", tr("Read them again under the present configuration.")),
          Arguments::option("format", tr("The mapping to retry tables and JSON with."), "NAME"),
          Arguments::option("dismiss", tr("Set them aside for good, for this reason."), "REASON")},
         quarantine},
        {QStringLiteral("verify"),
         tr("Check a workspace or a bundle against its raw records."),
         tr("Every verdict and total is worked out again, and the audit chain is checked. The exit status is 1 if "
            "anything is wrong."),
         {workspace},
         {json,
          Arguments::option("seal", tr("Also check this seal of a close. It can be given several times."), "SEAL"),
          Arguments::option("from", tr("Only from this day on."), "DAY"),
          Arguments::option("to", tr("Only through this day."), "DAY"),
          Arguments::option("since", tr("Trust all that came before this seal, and start with the day after its own."),
                            "SEAL")},
         verify},
        {QStringLiteral("config"),
         tr("Print or replace the configuration."),
         tr("A change is an audit entry. New tolerances, zones and cut-offs apply from the day after the channel’s "
            "last closed one."),
         {workspace},
         {{QStringLiteral("set"), tr("Replace the configuration with this one."), file},
          Arguments::option("from", tr("With --set: apply new rules from this day on, even to closed days."), "DAY"),
          Arguments::option("try", tr("With --set: change nothing, and say what it would have done to this day."),
                            "DAY")},
         config},
    };
}

ExitStatus Commands::init(const Arguments &given)
{
    const Config config = given.config();
    await(LocalWorkspaces().create(Arguments::localPath(given.workspace()), config));
    console::warn(tr("Made %1. Feeds: %2.").arg(given.workspace(), QString::number(config.feeds.size())));
    return ExitStatus::Done;
}

ExitStatus Commands::run(const Arguments &given)
{
    Arguments::localPath(given.workspace());
    const std::unique_ptr<Workbench> workbench = given.open();
    const bool untilIdle = given.has("until-idle");
    Runner runner(*workbench);
    if (given.has("metrics"))
        runner.serveMetrics(given.text("metrics"));
    const WorkspaceStatus status = runner.run(untilIdle ? RunUntil::Idle : RunUntil::Stopped);
    console::warn(TextOutput::counts(status.summary.counts));
    if (status.summary.unchecked > 0)
        console::warn(TextOutput::unchecked(status.summary));
    const bool failing = std::any_of(status.feeds.begin(), status.feeds.end(),
                                     [](const FeedRow &feed) { return feed.status.state == FeedState::Failing; });
    return untilIdle && failing ? ExitStatus::NotDone : ExitStatus::Done;
}

ExitStatus Commands::summary(const Arguments &given)
{
    const WorkspaceStatus status = await(given.open()->ask(call::GetStatus{}));
    if (given.has("json"))
        console::printRaw(jsonoutput::summary(status.summary));
    else
        TextOutput::printSummary(status);
    return ExitStatus::Done;
}

ExitStatus Commands::results(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("json")) {
        await(workbench->stream(call::StreamResults{}, [](const std::vector<KeyRow> &rows) {
            for (const KeyRow &row : rows)
                console::printRaw(jsonoutput::result(row));
        }));
        return ExitStatus::Done;
    }
    ResultTable table;
    await(workbench->stream(call::StreamResults{}, [&table](const std::vector<KeyRow> &rows) {
        for (const KeyRow &row : rows)
            table.add(row);
    }));
    if (!table.finish())
        console::print(await(workbench->ask(call::GetStatus{})).summary.bridges.empty() ? tr("There are no events yet.")
                                                                                        : tr("Everything is matched."));
    return ExitStatus::Done;
}

ExitStatus Commands::show(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const QString id = given.operands().at(1);
    const Hits hits = await(workbench->ask(call::Find{{id}}));
    if (hits.around || hits.ending)
        console::warn(SearchStory::purposeOf(hits, wallClock()));
    if (hits.empty())
        throw Failure(tr("nothing is known under “%1”").arg(id));
    std::vector<Dossier> dossiers;
    dossiers.reserve(hits.keys.size());
    for (const KeyRow &row : hits.keys)
        dossiers.push_back(await(workbench->ask(call::GetDossier{row.key})));
    for (const Key &key : hits.withdrawn)
        dossiers.push_back(await(workbench->ask(call::GetDossier{key})));
    for (const CaseRow &row : hits.findings)
        dossiers.push_back(await(workbench->ask(call::GetCaseDossier{row.id})));

    if (given.has("json")) {
        console::printRaw(jsonoutput::known(dossiers, hits));
        return ExitStatus::Done;
    }
    for (const Dossier &dossier : dossiers)
        TextOutput::printDossier(dossier, wallClock());
    for (const QuarantineRow &row : hits.quarantined)
        TextOutput::printQuarantined(row);
    if (hits.truncated)
        console::warn(tr("More payments share this id than are shown."));
    return ExitStatus::Done;
}

ExitStatus Commands::quarantine(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const QuarantineFilter filter{.text = given.text("containing").toStdString(), .states = {QuarantineState::Open}};
    if (given.has("retry") || given.has("dismiss"))
        return decideQuarantine(given, *workbench, filter);
    for (PageRequest request{.after = 10'000};;) {
        const Page<QuarantineRow> page = await(workbench->ask(call::ListQuarantine{filter, request}));
        if (page.rows.empty())
            return ExitStatus::Done;
        for (const QuarantineRow &row : page.rows)
            console::print(TextOutput::rejection(row));
        request.anchor = Cursor{page.cursors.back().sortValue, page.cursors.back().id + 1};
    }
}

ExitStatus Commands::decideQuarantine(const Arguments &given, Workbench &workbench, const QuarantineFilter &filter)
{
    if (given.has("retry")) {
        const Retried retried =
            await(workbench.ask(call::RetryQuarantined{filter, given.text("format").toStdString()}));
        console::warn(tr("Taken in: %1. Still unreadable: %2.")
                          .arg(Figures::count(retried.readable), Figures::count(retried.unreadable)));
    }
    if (given.has("dismiss")) {
        const Dismissed dismissed = await(workbench.ask(call::DismissQuarantined{filter, given.text("dismiss")}));
        console::warn(dismissed.proposal ? ControlStory::awaits(*dismissed.proposal)
                                         : tr("Dismissed: %1.").arg(Figures::count(dismissed.records)));
    }
    return ExitStatus::Done;
}

ExitStatus Commands::verify(const Arguments &given)
{
    std::vector<Seal> seals;
    for (const QString &text : given.texts("seal"))
        seals.push_back(Seal::fromText(text));
    const auto day = [&given](const char *name) {
        return given.has(name) ? std::optional(Arguments::dayFrom(given.text(name))) : std::nullopt;
    };
    const VerifiedPart part{day("from"), day("to"),
                            given.has("since") ? std::optional(Seal::fromText(given.text("since"))) : std::nullopt};
    const std::unique_ptr<Workbench> workbench = given.open();
    const Verification result = await(workbench->ask(call::Verify{seals, part}), tr("Verifying: %1"));
    console::progress({});
    if (given.has("json")) {
        console::printRaw(jsonoutput::verification(result));
    } else if (result.faultCount == 0) {
        console::print(AuditStory::of(result));
        for (const AuditEntry &sealed : result.sealed)
            console::print(AuditStory::sealHolds(sealed, Zone(result.timeZone)));
        TextOutput::printBridges(result.replayed);
    } else {
        for (const QString &fault : result.faults)
            console::print(fault);
    }
    if (result.faultCount == 0)
        return ExitStatus::Done;
    console::warn(tr("Faults found in %1: %2.").arg(given.workspace(), Figures::count(result.faultCount)));
    return ExitStatus::FoundFault;
}

ExitStatus Commands::config(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("from") && !given.has("set"))
        throw Failure(tr("--from needs --set: the configuration to apply"));
    const auto firstDay = given.has("from") ? std::optional(Arguments::dayFrom(given.text("from"))) : std::nullopt;
    if (given.has("try")) {
        if (!given.has("set"))
            throw Failure(tr("--try needs --set: the configuration to try"));
        const Rehearsal rehearsal =
            await(workbench->ask(call::Rehearse{valueOrThrow(readConfigFile(given.text("set"))),
                                                Arguments::dayFrom(given.text("try")), firstDay}),
                  tr("Trying: %1"));
        console::progress({});
        console::print(CaseStory::of(rehearsal));
    } else if (given.has("set")) {
        await(workbench->ask(call::SetConfig{valueOrThrow(readConfigFile(given.text("set"))),
                                             await(workbench->ask(call::GetStatus{})).configVersion, firstDay}));
    } else {
        console::printRaw(
            withSecretsHidden(toQString(formatConfig(await(workbench->ask(call::GetStatus{})).config))).toStdString());
    }
    return ExitStatus::Done;
}

} // namespace fenhao
