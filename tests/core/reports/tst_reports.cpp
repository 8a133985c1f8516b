#include "core/api/facets/imports.h"
#include "core/api/facets/reports.h"
#include "core/base/sha256.h"
#include "core/closing/days.h"
#include "core/host/localworkbench.h"
#include "core/reports/exportfile.h"
#include "core/reports/reports.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "tests/support/closedday.h"
#include "tests/support/fundfiles.h"
#include "tests/support/printouts.h"
#include "tests/support/readback.h"

#include <QDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

Result<Exported> exportTo(SteppedWorkspace &stepped, const QString &name, const ReportRequest &request,
                          const ProgressReport &progress = {})
{
    return attempt([&] {
        Workspace workspace(stepped.path());
        ExportFile file(workspace, stepped.filePath(name), progress);
        const AuditStamp act = operatorAct();
        const Cover cover =
            workspace.read([&] { return Reports::write(workspace, request, act, file.writer(), progress); });
        return file.commit(workspace, cover, act);
    });
}

} // namespace

class TestReports : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage(QLocale::English); }

    void theStatementTiesToTheSummary()
    {
        ClosedDay day;
        const Bridge bridge = day.summary().bridges.at(0);
        const Money ours = bridge.money(bridge.totals[Side::Business]);
        const Money theirs = bridge.money(bridge.totals[Side::Channel]);
        QCOMPARE(ours.toString() + ' ' + theirs.toString(), "2895.00 2910.00");

        const ReportRequest request{ReportKind::Statement, {{}, kDay, kDay}};
        const QString text = readPdf(exportTo(day, "s.pdf", request)->path).join(' ');
        const QString steps =
            Figures::amount(ours) + " 0.00 40.00 −25.00 0.00 " + Figures::amount(theirs) + " 0.00 30 2";
        const QString bill = toQString(Sha256::of(contentsOf(day.filePath("账单 11.csv")).toStdString()));
        for (const QString &part : QStringList{steps, "Every day is closed", "Closed closer 2026-11-12",
                                               toQString(day.seal.toText()), bill, "Approved by"})
            QVERIFY2(text.contains(part), qPrintable(part + " in " + text));

        const std::vector<Sheet> sheets = readXlsx(exportTo(day, "s.xlsx", request)->path);
        const auto figuresOn = [&sheets](const char *name) {
            return std::ranges::find(sheets, QString(name).left(31), &Sheet::name)->rows.at(1).mid(3).join('|');
        };
        QCOMPARE(figuresOn("From our total to the channel’s"),
                 "№2895.00|№0.00|№40.00|№-25.00|№0.00|№2910.00|№0.00|№30|№2");
        QCOMPARE(figuresOn("In our books"), "№30|№2925.00|№1|№-30.00|№2895.00|№12.59");
        QCOMPARE(figuresOn("At the channel"), "№30|№2940.00|№1|№-30.00|№2910.00|№17.82");
        QCOMPARE(figuresOn("Fees forgiven"), "№1|№0.01|№0.00|№0.01");
        QVERIFY(sheets.back().rows.contains(
            QStringList({"Total", "Channel’s total", "CNY", "№" + toQString(theirs.toString())})));
        // The result comes before the tables, and the hashes after them.
        QVERIFY(text.indexOf("Open cases: 1, with ¥40.00 at risk") < text.indexOf("From our total") &&
                text.indexOf("SHA-256") > text.indexOf("Fees forgiven"));
    }

    void everyFormatHasWhatThePreviewHas_data()
    {
        QTest::addColumn<ReportKind>("kind");
        for (const ReportKind kind : allOf<ReportKind>())
            QTest::newRow(std::string(nameOf(kind)).c_str()) << kind;
    }

    void everyFormatHasWhatThePreviewHas()
    {
        QFETCH(ReportKind, kind);
        ClosedDay day;
        if (kind == ReportKind::MonthEnd) {
            const QString funds = QFileInfo(day.path()).dir().filePath("funds.csv");
            overwrite(funds, wechatFundBill({{FundMove::Kind::Transfer, -10, 60, "S1", 500}}, 0));
            valueOrThrow(valueOrThrow(LocalWorkbench(day.path()).ask(call::ImportFiles{{{funds}}}).result()).front());
        }
        const ReportRequest request{kind, {{"wechat"}, kDay, kDay}};
        const Printout preview = valueOrThrow(LocalWorkbench(day.path()).ask(call::PreviewReport{request}).result());
        const Rows csv = readCsv(exportTo(day, "r.csv", request)->path);
        const Rows xlsx = readXlsx(exportTo(day, "r.xlsx", request)->path).at(0).rows;
        const QString pdf = readPdf(exportTo(day, "r.pdf", request)->path).join(' ');
        QVERIFY(!preview.rows.at(0).empty());
        qsizetype line = 0;
        for (const Values &row : preview.rows.at(0)) {
            ++line;
            for (qsizetype column = 0; const Value &value : row) {
                const bool number = value.index() > 1;
                QCOMPARE(csv.at(line).at(column), textOf(value));
                QCOMPARE(xlsx.at(line).value(column++), (number ? "№" : "") + textOf(value));
                QVERIFY(!std::holds_alternative<Money>(value) || pdf.contains(Figures::amount(std::get<Money>(value))));
            }
        }
        QCOMPARE(xlsx.size(), line + 1);
    }

    void anExportStatesWhatItIsAndIsInTheLog()
    {
        ClosedDay day;
        const Exported file = valueOrThrow(exportTo(day, "d.csv", {ReportKind::Differences, {{"wechat"}, kDay, kDay}}));
        const QString about = QString::fromUtf8(contentsOf(file.path + ".about.txt"));
        const QString hash = outputOf("sha256sum", {file.path}).left(64);
        for (const QString &part :
             QStringList{"Filters: 2026-11-11; WeChat Pay", "As of: 20", "Time zone: Asia/Shanghai", "Rows: 2",
                         "Delta ¥15.00", "Author: ", "fee tolerance 0.01", hash})
            QVERIFY2(about.contains(part), qPrintable(part + " in " + about));
        const AuditEntry entry = day.workspace().audit().find(day.workspace().audit().size()).value();
        QVERIFY(entry.action == AuditAction::Exported && entry.text("sha256") == hash &&
                entry.text("path") == file.path);
        QCOMPARE(day.faults(), QStringList());
    }

    void aReportCanBeInTheOtherLanguage()
    {
        ClosedDay day;
        const QString text =
            readPdf(exportTo(day, "s.pdf", {ReportKind::Statement, {}, Language::Chinese})->path).join(' ');
        for (const char *part : {"对账报表", "长款", "日结", "2,910.00"})
            QVERIFY2(text.contains(part), qPrintable(text));
        QCOMPARE(ReportTerms::titleOf(ReportKind::Ageing), "Ageing");
    }

    void anExportIsOneSnapshotWhileTheFeedsRun()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("payment_no=FIRST") + ours("payment_no=SECOND"));
        const Exported file = valueOrThrow(exportTo(desk, "d.csv", {}, [&desk](std::int64_t, std::int64_t) {
            desk.arrive(ours("payment_no=MEANWHILE", desk.now()));
        }));
        QCOMPARE(desk.key("MEANWHILE").stage, Stage::Waiting);
        QCOMPARE(readCsv(file.path).size(), 3);
    }

    void aFailedExportLeavesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("channel");
        QTest::addColumn<QString>("error");
        for (const char *name : {"out.csv", "out.xlsx", "out.pdf"})
            QTest::newRow(name) << name << "wechat"
                                << "cancelled";
        QTest::newRow("no such folder") << "none/out.csv"
                                        << "wechat"
                                        << "out.csv cannot be written";
        QTest::newRow("no such format") << "out.doc"
                                        << "wechat"
                                        << "has to end in";
        QTest::newRow("no such channel") << "out.csv"
                                         << "wechta"
                                         << "no channel named";
    }

    void aFailedExportLeavesNothing()
    {
        QFETCH(QString, name);
        QFETCH(QString, channel);
        QFETCH(QString, error);
        SteppedCaseDesk desk;
        desk.settle(ours());
        overwrite(desk.filePath("out.csv"), "earlier");
        const QStringList before = QDir(desk.filePath("")).entryList(QDir::Files | QDir::Hidden);
        const Result<Exported> result = exportTo(desk, name, {.range = {{channel.toStdString()}}},
                                                 [](std::int64_t, std::int64_t) { throw Cancelled(); });
        QVERIFY(!result);
        QVERIFY2(result.error().text.contains(error), qPrintable(result.error().text));
        QCOMPARE(QDir(desk.filePath("")).entryList(QDir::Files | QDir::Hidden), before);
        QCOMPARE(contentsOf(desk.filePath("out.csv")), "earlier");
        QCOMPARE(desk.workspace().audit().count(AuditAction::Exported), 0);
    }

    void theDifferencesAreEveryUnsettledKeyAndEveryFinding()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("payment_no=FX") + theirs("payment_no=FX currency=USD amount=14") + both("payment_no=OVER") +
                    both("kind=refund payment_no=OVER refund_no=R amount=130") +
                    ours("payment_no=OTHER channel=alipay"));
        desk.arrive(theirs("payment_no=NEW amount=7", desk.now()));
        QCOMPARE(listed(desk, {.range = {{"wechat"}}}, {"Payment no.", "Code", "Stage", "Currency", "Delta"}),
                 QStringList({"FX|mismatch|Suspected|CNY|-100.00", "FX|mismatch|Suspected|USD|14.00",
                              "OVER|over_refunded|Open finding|CNY|", "NEW|missing_business|Waiting|CNY|7.00"}));
        QCOMPARE(
            Reports::preview(desk.workspace(), {.range = {{}, kDay + std::chrono::days(5)}}, desk.act()).cover.verdict,
            "There is no data in this range.");
    }

    void theRollForwardAddsUpAndEndsAtTheOpenCases()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("payment_no=A amount=1") + ours("payment_no=B amount=20") + ours("payment_no=C amount=300") +
                    ours("payment_no=D amount=4000") + ours("payment_no=E amount=50000"));
        desk.arrive(theirs("payment_no=A amount=1"));
        QCOMPARE(desk.resolve(Reason::Claimed, {"B"}), "");
        const QStringList columns{"Day", "Opening", "New", "Cleared", "Resolved", "Written off", "Closing"};
        const QString first = "2026-11-11|0.00|54321.00|1.00|20.00|0.00|54300.00";
        QCOMPARE(listed(desk, {ReportKind::RollForward}, columns), QStringList{first});

        desk.step(24h);
        QCOMPARE(desk.resolve(Reason::WrittenOff, {"C"}), "");
        QCOMPARE(desk.decide([&](DecisionDesk &decisions) {
            decisions.reopen(desk.stamps({"B"}).front(), "no", desk.act("boss"));
        }),
                 "");
        desk.arrive(theirs("payment_no=D amount=3000"));
        QCOMPARE(listed(desk, {ReportKind::RollForward}, columns),
                 QStringList({first, "2026-11-12|54300.00|-2980.00|0.00|0.00|300.00|51020.00"}));
        QCOMPARE(listed(desk, {ReportKind::RollForward}, columns, 1).last(), "2026-11-12|3|1|0|0|1|3");
        QCOMPARE(
            listed(desk, {ReportKind::Resolutions}, {"Payment no.", "Maker", "As it stands", "At risk"}),
            QStringList({"B|maker|Reversed by boss|20.00", "C|maker|In force|300.00", "B|maker|Taken back|-20.00"}));
        QCOMPARE(listed(desk, {ReportKind::Ageing}, {"Cases", "Overdue", "At risk"}).mid(0, 2),
                 QStringList({"0|0|0.00", "3|3|51020.00"}));
    }

    void theMatchedListIsEveryAgreeingKey()
    {
        ClosedDay day;
        day.arrive(both("payment_no=NEXT", day.now()) + both("payment_no=OTHER channel=alipay"));
        const Printout list = printed(day, {ReportKind::Matched, {{"wechat"}, kDay, kDay}});
        const QStringList rows = rowsOf(list, 0, {"Payment no.", "Refund no.", "In the bill", "Amount"});
        QCOMPARE(rows.size(), 30);
        QVERIFY(rows.contains("OK1|R1|Yes|-30.00") && rows.contains("FEE||Yes|100.00"));
        QCOMPARE(textOf(list.cover.tables.at(0).totals.at(0).at(9)), "2870.00");
    }

    void aDoubleChargeCountsOnce()
    {
        SteppedCaseDesk desk;
        desk.settle(both("order_no=O") + theirs("order_no=O payment_no=P2", kStart + 1s));
        QCOMPARE(desk.cases().size(), 2U);
        const auto figures = [&desk] {
            return listed(desk, {ReportKind::RollForward}, {"New", "Cleared", "Resolved", "Closing"}).last() + ' ' +
                   listed(desk, {ReportKind::Ageing}, {"Cases", "Long", "At risk"}).value(0);
        };
        QCOMPARE(figures(), "100.00|0.00|0.00|100.00 1|100.00|100.00");
        // Once our books have both payments, only the finding is left, and it still counts.
        desk.arrive(ours("order_no=O payment_no=P2", kStart + 1s));
        QCOMPARE(figures(), "200.00|100.00|0.00|100.00 1|100.00|100.00");
    }

    void aChangedAmountIsDatedAndAWriteOffIsTakenBack()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("amount=100") + ours("payment_no=W amount=700"));
        QCOMPARE(desk.resolve(Reason::WrittenOff, {"W"}), "");
        desk.step(24h);
        desk.arrive(ours("amount=9000 version=2") + theirs("payment_no=W amount=700"));
        QCOMPARE(desk.caseOf("W").atRisk.toString(), "700.00");
        desk.step(72h);
        QCOMPARE(listed(desk, {ReportKind::RollForward}, {"Day", "New", "Written off", "Closing"}),
                 QStringList({"2026-11-11|800.00|700.00|100.00", "2026-11-12|8900.00|-700.00|9700.00",
                              "2026-11-15|0.00|0.00|9700.00"}));
        const Printout then = printed(desk, {.kind = ReportKind::Ageing, .asOf = kDay});
        QCOMPARE(rowsOf(then, 1, {"Payment no.", "Days", "At risk"}), QStringList{"P1|0|100.00"});
        QCOMPARE(listed(desk, {ReportKind::Ageing}, {"Payment no.", "Days", "At risk"}, 1),
                 QStringList({"P1|4|9000.00", "W|3|700.00"}));
    }

    void aPromiseNeitherHidesACaseNorMakesItYoung()
    {
        SteppedCaseDesk desk;
        desk.settle(ours());
        QVERIFY(desk.resolve({desk.stamps({"P1"}), Reason::CarriedOver, {}, 87'600h}).contains("at most 744 hours"));
        QCOMPARE(desk.resolve({desk.stamps({"P1"}), Reason::CarriedOver, {}, 100h}), "");
        QCOMPARE(listed(desk, {ReportKind::Ageing}, {"State", "Amount awaiting"}, 1),
                 QStringList{"Awaits record|100.00"});
        desk.step(101h);
        QCOMPARE(listed(desk, {ReportKind::Ageing}, {"State", "Days", "At risk"}, 1), QStringList{"Open|4|100.00"});
    }

    void aSampleDependsOnItsSeedAlone()
    {
        SteppedCaseDesk forwards;
        SteppedCaseDesk backwards;
        std::string lines = both("payment_no=BIG amount=9000000") + both("payment_no=BEFORE", kStart - 24h) +
                            ours("payment_no=UNPAID status=closed");
        std::string reversed = lines;
        for (int number = 0; number < 300; ++number) {
            lines += both(QString("payment_no=M%1").arg(number));
            reversed.insert(0, both(QString("payment_no=M%1").arg(number)));
        }
        forwards.arrive(lines);
        backwards.arrive(reversed);
        const auto drawn = [](SteppedCaseDesk &desk, const SamplePlan &plan) {
            return listed(desk, {.kind = ReportKind::Sample, .range = {{}, kDay, kDay}, .sample = plan},
                          {"Payment no."});
        };

        // As the manual says that anyone can draw it.
        std::map<std::string, QString> byHash{{Sha256::of("审计\nwechat\nBIG\n"), "BIG"}};
        for (int number = 0; number < 300; ++number)
            byHash[Sha256::of("审计\nwechat\nM" + std::to_string(number) + '\n')] = QString("M%1").arg(number);
        QStringList expected;
        for (auto next = byHash.begin(); expected.size() < 100; ++next)
            expected << next->second;
        QCOMPARE(drawn(forwards, {100, "审计"}), expected);
        QCOMPARE(drawn(backwards, {100, "审计"}), expected);
        QVERIFY(drawn(forwards, {100, "other"}) != expected);
        for (const char *seed : {"a", "b", "c"})
            QVERIFY(drawn(forwards, {3, seed, true}).contains("BIG"));
    }

    void aSampledItemIsTracedFromRecordToDecision()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("amount=5000000"));
        QCOMPARE(desk.resolve(Reason::WrittenOff), "");
        const QStringList steps =
            listed(desk, {.kind = ReportKind::Sample, .sample = {1, "1", true}}, {"Step", "Source", "Raw record"}, 1);
        QVERIFY2(steps.first().endsWith("theirs.jsonl, line 1|" + toQString(ours("amount=5000000")).trimmed()),
                 qPrintable(steps.first()));
        QCOMPARE(steps.mid(1), QStringList({"Case opened||", "Resolved by maker: Written off. Note: why||",
                                            "Verdict: Not at the channel. Stage: Resolved.||"}));
    }
};

QTEST_MAIN(TestReports)
#include "tst_reports.moc"
