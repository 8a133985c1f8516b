#include "app/cli/textoutput.h"

#include "app/cli/console.h"
#include "core/base/timetext.h"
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

void ResultTable::add(const KeyRow &row, const QString &remark)
{
    constexpr std::size_t kRowsAtATime = 1000;
    if (m_rows.size() > kRowsAtATime)
        finish();
    if (m_rows.empty())
        m_rows.push_back({Terms::of(Field::Channel), Terms::of(Field::PaymentNo), Terms::of(Field::RefundNo),
                          tr("Verdict"), tr("Delta"), m_withStage ? tr("Stage") : QString()});
    m_rows.push_back({toQString(row.key.channel), toQString(row.key.paymentNo), toQString(row.key.refundNo),
                      Terms::difference(row.outcome), Figures::signedMoney(row.outcome.gap),
                      m_withStage ? Terms::of(row.stage) : remark});
}

bool ResultTable::finish()
{
    printTable(m_rows, "llllrl");
    return !std::exchange(m_rows, {}).empty();
}

QString TextOutput::counts(const RecordCounts &counts)
{
    return tr("Records read: %1 (repeats: %2, quarantined: %3)")
        .arg(Figures::count(counts.records), Figures::count(counts.duplicates), Figures::count(counts.quarantined));
}

QString TextOutput::unchecked(const Summary &summary)
{
    return tr("Payments that have yet to be checked across keys: %1. A longer run, a comparison or “verify” finishes "
              "them.")
        .arg(Figures::count(summary.unchecked));
}

QString TextOutput::rejection(const QString &location, std::int64_t line, const Rejection &why)
{
    return tr("%1, line %2: %3").arg(location, QString::number(line), why.describe());
}

void TextOutput::printSummary(const WorkspaceStatus &status)
{
    const Summary &summary = status.summary;
    print(counts(summary.counts));
    if (summary.withdrawn > 0)
        print(tr("Withdrawn, and kept as evidence: %1").arg(Figures::count(summary.withdrawn)));
    if (summary.bridges.empty()) {
        print(tr("There are no events yet, so nothing has been compared."));
        return;
    }
    printCounts(tr("Verdicts"), summary.verdicts);
    printCounts(tr("Stages"), summary.stages);
    printBridges(summary);
    print();
    print(tr("Open cases: %1").arg(Figures::count(status.openCases())));
    printFindings(summary);
    if (summary.unchecked > 0)
        print(unchecked(summary));
    if (summary.provisional > 0)
        print(tr("Matches that are provisional until their day is compared with its bill: %1")
                  .arg(Figures::count(summary.provisional)));
}

void TextOutput::printComparison(const Summary &summary)
{
    print();
    print(counts(summary.counts));
    printCounts(tr("Verdicts"), summary.verdicts);
    for (const Bridge &bridge : summary.bridges) {
        const Tally &open = bridge.stages[Stage::Suspected];
        print();
        printTable(
            {{tr("Our books"), Figures::money(bridge.money(bridge.totals[Side::Business]))},
             {tr("Long: the bill shows more"), Figures::signedMoney(bridge.money(open.longSum))},
             {tr("Short: the bill shows less"), Figures::signedMoney(bridge.money(open.shortSum))},
             {tr("The bill"), Figures::money(bridge.money(bridge.totals[Side::Channel]))},
             {Terms::proofCaption(bridge.unexplained()), Terms::proofFigure(bridge.money(bridge.unexplained()))}},
            "lr", 2);
    }
    printFindings(summary);
}

void TextOutput::printFindings(const Summary &summary)
{
    for (const CaseSum &sum : summary.findings)
        print(tr("Open findings, %1: %2, with %3 at risk")
                  .arg(Terms::of(sum.kind).toLower(), Figures::count(sum.cases), Figures::money(sum.atRisk)));
}

void TextOutput::printBridges(const Summary &summary)
{
    std::vector<QStringList> rows{{tr("Channel"), tr("Our books"), tr("Not yet decided"), tr("Long"), tr("Short"),
                                   tr("Resolved"), tr("In ignored fields"), tr("Channel’s total"), tr("Totals off by"),
                                   tr("Fees forgiven")}};
    for (const Bridge &bridge : summary.bridges) {
        const auto plain = [&bridge](Minor minor) { return Figures::money(bridge.money(minor)); };
        const auto change = [&bridge](Minor minor) { return Figures::signedMoney(bridge.money(minor)); };
        const auto &stages = bridge.stages;
        rows.push_back({toQString(bridge.channel), plain(bridge.totals[Side::Business]),
                        change(stages[Stage::Waiting].delta() + stages[Stage::Rechecking].delta()),
                        change(stages[Stage::Suspected].longSum), change(stages[Stage::Suspected].shortSum),
                        change(stages[Stage::Resolved].delta()), change(stages[Stage::Settled].delta()),
                        plain(bridge.totals[Side::Channel]), plain(bridge.unexplained()),
                        change(bridge.explained.feeOver) + u' ' + change(bridge.explained.feeUnder)});
    }
    const qsizetype ignoredColumn = rows.front().indexOf(tr("In ignored fields"));
    const auto hasIgnored = [](const Bridge &bridge) { return bridge.stages[Stage::Settled].delta() != 0; };
    if (std::ranges::none_of(summary.bridges, hasIgnored))
        std::ranges::for_each(rows, [ignoredColumn](QStringList &row) { row.removeAt(ignoredColumn); });
    print();
    printTable(rows, "lrrrrrrrrr");
    print(tr("Long: the channel shows more than our books. Short: it shows less."));
}

void TextOutput::printDossier(const Dossier &dossier, Instant now)
{
    const Zone zone(dossier.channel.timeZone);
    const Story story(dossier, now);
    if (dossier.key) {
        ResultTable table;
        table.add(*dossier.key);
        table.finish();
    }
    if (const auto &row = dossier.caseRow)
        print(tr("Case #%1: %2, %3 at risk")
                  .arg(QString::number(row->id), Terms::of(row->state), Figures::money(row->atRisk)));
    print();
    print(story.headline());
    if (dossier.key)
        printSheets(dossier);
    printParts(dossier);

    print();
    print(tr("Timeline (%1)").arg(toQString(dossier.channel.timeZone)));
    std::vector<QStringList> moments;
    for (const Story::Moment &moment : story.timeline())
        moments.push_back({Figures::dateAndTime(moment.at, zone), moment.text});
    printTable(moments, {}, 2);

    const auto printRecord = [](const Evidence &evidence, const QString &caption) {
        print();
        print(caption.arg(Terms::place(evidence.origin, evidence.line)));
        if (!evidence.raw.empty())
            print(QLatin1String("  ") + toQString(evidence.raw));
    };
    for (const Evidence &evidence : dossier.evidence)
        printRecord(evidence, QStringLiteral("%1"));
    for (const Evidence &evidence : dossier.withdrawn)
        printRecord(evidence, tr("%1 (withdrawn)"));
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

void TextOutput::printParts(const Dossier &dossier)
{
    for (const Side side : allOf<Side>()) {
        std::vector<QStringList> rows;
        for (const PaymentPart &part : dossier.parts[side])
            rows.push_back({toQString(part.name()), Terms::of(part.status), Figures::money(part.amount)});
        if (rows.empty())
            continue;
        print();
        print(side == Side::Business ? tr("Parts in our books") : tr("Parts at the channel"));
        printTable(rows, "llr", 2);
    }
}

void TextOutput::printQuarantined(const QuarantineRow &row)
{
    print(tr("In quarantine: %1").arg(rejection(row)));
    print(QLatin1String("  ") + toQString(row.raw));
}

} // namespace fenhao
