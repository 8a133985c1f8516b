#include "core/reports/reports.h"

#include "core/base/timetext.h"
#include "core/reports/writers.h"
#include "core/store/funds/tietable.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {
namespace {

constexpr std::size_t kRowsPreviewed = 100;
constexpr qsizetype kLongestSeed = 100;

std::set<std::string> channelsOf(Workspace &workspace)
{
    std::set<std::string> channels;
    for (const auto &[name, rules] : workspace.configs().latest().channels)
        channels.insert(name);
    for (const auto &[key, tally] : workspace.totalsTable().read().tallies)
        channels.insert(key.account.channel);
    for (const Coverage &coverage : workspace.imports().coverage())
        channels.insert(coverage.day.channel);
    for (const std::string &channel : TieTable::channels(workspace.database()))
        channels.insert(channel);
    return channels;
}

} // namespace

Cover Reports::write(Workspace &workspace, const ReportRequest &request, const AuditStamp &act, TableWriter &writer,
                     const ProgressReport &progress)
{
    constexpr EnumArray<ReportKind, void (*)(const Reporting &)> kWriters{
        {writeStatement, writeDifferences, writeMatched, writeAgeing, writeRollForward, writeResolutions,
         writeExceptions, writeSample, writeQuarantine, writeAuditLog, writeMonthEnd}};
    check(workspace, request);
    const ScopedLanguage scopedLanguage(request.language);
    TableStream out(writer,
                    coverOf(workspace, ReportTerms::titleOf(request.kind), ReportTerms::describe(request.range),
                            request.range, act),
                    progress);
    kWriters[request.kind]({workspace, request, act.at, out, progress});
    return out.finish();
}

Printout Reports::preview(Workspace &workspace, const ReportRequest &request, const AuditStamp &act,
                          const ProgressReport &progress)
{
    PrintoutWriter writer(kRowsPreviewed);
    write(workspace, request, act, writer, progress);
    return writer.printout();
}

void Reports::check(Workspace &workspace, const ReportRequest &request)
{
    const ReportRange &range = request.range;
    if (range.lastDay && range.firstDay > range.lastDay)
        throw Failure(tr("The range ends before it begins."));
    if (request.kind == ReportKind::RollForward && workspace.state().bundleDay)
        throw Failure(tr("A roll-forward needs the cases of earlier days, which a bundle does not hold. Its day’s is "
                         "in the zip, under reports."));
    if (request.kind == ReportKind::MonthEnd && workspace.state().bundleDay)
        throw Failure(tr("The funds need the files of other days, which a bundle does not hold. Its day’s are in the "
                         "zip, under reports."));
    if (request.asOf && request.kind != ReportKind::Ageing)
        throw Failure(tr("Only the ageing can be had as of a past day."));
    // An empty report for a mistyped name would read as a clean one.
    const std::set<std::string> known = range.channels.empty() ? range.channels : channelsOf(workspace);
    for (const std::string &channel : range.channels) {
        if (!known.contains(channel))
            throw Failure(tr("The workspace has no channel named “%1”.").arg(toQString(channel)));
    }
    if (request.sample.size < 1 || request.sample.size > SamplePlan::kLargest ||
        request.sample.seed.size() > kLongestSeed)
        throw Failure(tr("A sample has from 1 to %L1 items, and its seed at most %2 characters.")
                          .arg(SamplePlan::kLargest)
                          .arg(kLongestSeed));
}

Cover Reports::coverOf(Workspace &workspace, const QString &title, const QString &filters, const ReportRange &range,
                       const AuditStamp &act)
{
    const WorkspaceState state = workspace.state();
    const std::string zone = workspace.configs().read(state.appliedConfig).timeZone(range.scope().channel);
    const QString source = state.bundleDay ? tr("The evidence bundle of %1").arg(toQString(formatDay(*state.bundleDay)))
                                           : QFileInfo(workspace.database().path()).fileName();
    Cover cover{title, language(), workspace.configs().latest().company};
    cover.facts = {
        {tr("Filters"), filters},
        {tr("As of"), Figures::dateAndTime(act.at, Zone(zone))},
        {tr("Time zone"), toQString(zone)},
        {tr("Source"),
         tr("%1, through record %2 and audit entry %3")
             .arg(source, Figures::count(workspace.recordLog().end()), Figures::count(workspace.audit().size())),
         true},
        {tr("Author"), act.actor}};
    stateRules(cover, workspace,
               {{state.appliedConfig, range.channels.empty() ? channelsOf(workspace) : range.channels}});
    if (const std::int64_t waiting = workspace.inbox().readyRecords() + workspace.checks().size(); waiting > 0)
        cover.facts.push_back(
            {tr("Still to come"),
             tr("Records that have yet to be filed or checked across keys: %1").arg(Figures::count(waiting))});
    return cover;
}

void Reports::stateRules(Cover &cover, Workspace &workspace,
                         const std::map<std::int64_t, std::set<std::string>> &channels)
{
    QStringList lines;
    QStringList digests;
    for (const auto &[version, names] : channels) {
        const Config config = workspace.configs().read(version);
        std::map<QString, QStringList> byRules;
        for (const std::string &name : names)
            byRules[describe(config.channel(name))] << toQString(name);
        for (const auto &[rules, alike] : byRules)
            lines << tr("%1 (version %2): %3").arg(alike.join(QLatin1String(", ")), QString::number(version), rules);
        digests << tr("Version %1, SHA-256 %2")
                       .arg(QString::number(version), toQString(workspace.configs().digest(version)));
    }
    cover.state({tr("Rules"), lines.isEmpty() ? Figures::none() : lines.join(u'\n')});
    cover.state({tr("Settings"), digests.join(u'\n'), true});
}

QString Reports::describe(const ChannelConfig &channel)
{
    QString rules = tr("fee tolerance %1, time tolerance %2, day ends at %3 %4")
                        .arg(toQString(formatTolerance(channel.compare.feeTolerance)),
                             Figures::duration(channel.compare.timeTolerance),
                             toQString(formatCutOff(channel.bill.cutOff)), toQString(channel.timeZone));
    if (channel.bill.feeRate)
        rules = tr("%1, contract rate %2").arg(rules, toQString(formatFeeRate(*channel.bill.feeRate)));
    if (!channel.compare.ignoredFields.empty())
        rules = tr("%1, not compared: %2").arg(rules, Terms::of(channel.compare.ignoredFields));
    if (channel.rulesSince)
        rules = tr("%1 (since %2; earlier days keep their own)").arg(rules, toQString(formatDay(*channel.rulesSince)));
    return rules;
}

} // namespace fenhao
