#include "app/cli/textoutput.h"

#include "app/cli/console.h"
#include "core/formats/timetext.h"
#include "core/wording/figures.h"
#include "core/wording/story.h"
#include "core/wording/terms.h"

namespace fenhao {

using console::print;
using console::printTable;

namespace {

template <Named E>
void printCounts(const QString &title, const EnumArray<E, std::int64_t> &counts)
{
    std::vector<QStringList> rows;
    for (const E value : allOf<E>()) {
        if (counts[value] != 0)
            rows.push_back({Terms::of(value), Figures::count(counts[value])});
    }
    print();
    print(title);
    printTable(rows, "lr", 2);
}

} // namespace

QString TextOutput::counts(const RecordCounts &counts)
{
    return tr("Records read: %1 (repeats: %2, quarantined: %3)")
        .arg(Figures::count(counts.records), Figures::count(counts.duplicates), Figures::count(counts.quarantined));
}

QString TextOutput::rejection(const QuarantineRow &row)
{
    return tr("%1, line %2: %3").arg(row.location, QString::number(row.line), row.rejection.describe());
}

void TextOutput::printSummary(const WorkspaceStatus &status)
{
    const Summary &summary = status.summary;
    print(counts(summary.counts));
    if (summary.bridges.empty()) {
        print(tr("There are no events yet, so nothing has been compared."));
        return;
    }
    printCounts(tr("Verdicts"), summary.verdicts);
    printCounts(tr("Stages"), summary.stages);
    printBridges(summary);
    print();
    print(tr("Open cases: %1").arg(Figures::count(status.openCases())));
    for (const CaseRow &finding : summary.findings) {
        print(tr("Finding #%1: %2, %3, %4, %5")
                  .arg(QString::number(finding.id), Terms::difference(finding), toQString(finding.key.channel),
                       toQString(formatDay(finding.day)),
                       Figures::signedMoney(finding.delta.value_or(finding.atRisk))));
    }
}

void TextOutput::printBridges(const Summary &summary)
{
    std::vector<QStringList> rows{{tr("Channel"), tr("Our books"), tr("Not yet decided"), tr("Long"), tr("Short"),
                                   tr("Closed"), tr("Channel’s total"), tr("Unexplained"), tr("Fees forgiven")}};
    for (const Bridge &bridge : summary.bridges) {
        const auto plain = [&bridge](Minor minor) { return Figures::money(bridge.money(minor)); };
        const auto change = [&bridge](Minor minor) { return Figures::signedMoney(bridge.money(minor)); };
        const auto &stages = bridge.stages;
        rows.push_back({toQString(bridge.channel), plain(bridge.totals[Side::Business]),
                        change(stages[Stage::Waiting].delta() + stages[Stage::Rechecking].delta()),
                        change(stages[Stage::Suspected].longSum), change(stages[Stage::Suspected].shortSum),
                        change(stages[Stage::Resolved].delta() + stages[Stage::Settled].delta()),
                        plain(bridge.totals[Side::Channel]), plain(bridge.unexplained()),
                        change(bridge.explained.feeOver) + u' ' + change(bridge.explained.feeUnder)});
    }
    print();
    printTable(rows, "lrrrrrrrr");
    print(tr("Long: the channel shows more than our books. Short: it shows less."));
}

QStringList TextOutput::resultHeader()
{
    return {Terms::of(Field::Channel),
            Terms::of(Field::PaymentNo),
            Terms::of(Field::RefundNo),
            tr("Verdict"),
            tr("Delta"),
            tr("Stage")};
}

QStringList TextOutput::resultRow(const KeyRow &row)
{
    return {toQString(row.key.channel),     toQString(row.key.paymentNo),          toQString(row.key.refundNo),
            Terms::difference(row.outcome), Figures::signedMoney(row.outcome.gap), Terms::of(row.stage)};
}

void TextOutput::printDossier(const Dossier &dossier, Instant now)
{
    const Zone zone(dossier.channel.timeZone);
    const Story story(dossier, now);
    if (dossier.key)
        printTable({resultHeader(), resultRow(*dossier.key)});
    if (const auto &row = dossier.caseRow)
        print(tr("Case #%1: %2, %3 at risk")
                  .arg(QString::number(row->id), Terms::of(row->state), Figures::money(row->atRisk)));
    print();
    print(story.headline());
    if (dossier.key)
        printSheets(dossier);

    print();
    print(tr("Timeline (%1)").arg(toQString(dossier.channel.timeZone)));
    std::vector<QStringList> moments;
    for (const Story::Moment &moment : story.timeline())
        moments.push_back({Figures::dateAndTime(moment.at, zone), moment.text});
    printTable(moments, {}, 2);

    for (const Evidence &evidence : dossier.evidence) {
        print();
        print(Terms::place(evidence.origin, evidence.line));
        print(QLatin1String("  ") + toQString(evidence.raw));
    }
    print();
}

void TextOutput::printSheets(const Dossier &dossier)
{
    const Zone zone(dossier.channel.timeZone);
    std::vector<QStringList> rows{{{}, {}, Terms::of(Side::Business), Terms::of(Side::Channel)}};
    for (const Field field : kSheetFields) {
        const bool differs = dossier.key && dossier.key->outcome.fields.contains(field);
        QStringList row{differs ? QStringLiteral("≠") : QString(), Terms::of(field)};
        bool stated = false;
        for (const auto &sheet : dossier.sheets.values) {
            const QStringList values = sheet ? Terms::of((*sheet)[field], zone) : QStringList();
            stated = stated || !values.isEmpty();
            row << (values.isEmpty() ? Figures::none() : values.join(QLatin1String(" / ")));
        }
        if (stated)
            rows.push_back(row);
    }
    print();
    printTable(rows);
}

void TextOutput::printQuarantined(const QuarantineRow &row)
{
    print(tr("In quarantine: %1").arg(rejection(row)));
    print(QLatin1String("  ") + toQString(row.raw));
}

} // namespace fenhao
