#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/wording/daystory.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/printouts.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr Instant kMidnight = kStart + 10h;
const ReportRequest kStatement{ReportKind::Statement, {{}, kDay, kDay}};

void close(SteppedWorkspace &stepped, const std::vector<BillRow> &bill)
{
    valueOrThrow(stepped.import(wechatBill(bill)));
    const Comparison comparison = compareDay(stepped.workspace(), {"wechat", kDay}, stepped.act());
    stepped.workspace().write([&] { closeDay(stepped.workspace(), comparison.day, comparison.id, {}, stepped.act()); });
}

} // namespace

class TestStatement : public QObject
{
    Q_OBJECT

private slots:
    void daysAreMissingUpToTodayOrUntilTheChannelIsRetired()
    {
        ClosedDay day;
        day.step(100 * 24h);
        const ReportRequest month{ReportKind::Statement,
                                  {{}, kDay - std::chrono::days(10), kDay + std::chrono::days(19)}};
        const Printout stopped = printed(day, month);
        QVERIFY2(stopped.cover.verdict.contains(
                     "19 of 20 channel days are not closed. Missing, with no record or bill: 19."),
                 qPrintable(stopped.cover.verdict));
        QCOMPARE(rowsOf(stopped, "Missing days"), QStringList{"2026-11-12|2026-11-30|wechat|19"});
        day.configure([](Config &config) { config.channels["wechat"].retired = kDay; });
        QVERIFY(printed(day, month).cover.verdict.contains("Every day is closed."));
    }

    void aClosedDayShowsAsItWasClosedAndThenTheWayToToday()
    {
        ClosedDay day;
        const Printout before = printed(day, kStatement);
        QCOMPARE(before.cover.verdict.section(". Every", 0, 0),
                 "Open cases: 1, with ¥40.00 at risk. Long: ¥40.00. Written off: ¥25.00");
        QCOMPARE(rowsOf(before, "Write-offs and chargebacks", {"Payment or refund", "Maker", "Written off"}),
                 QStringList{"SHORT|maker|25.00"});
        QVERIFY(rowsOf(before, "Bills and exports", {"Imported by"}).at(0).startsWith("test, at 2026-11-12"));
        QVERIFY(std::ranges::count(before.cover.tables.at(2).head.columns, "Fees above the rate",
                                   &TableColumn::title) == 0);

        day.configure([](Config &config) { config.channels["wechat"].compare.feeTolerance = 50'000; }, kDay);
        day.arrive(ours("payment_no=LONG amount=40") + ours("payment_no=LATE amount=3"));
        const Printout after = printed(day, kStatement);
        QCOMPARE(after.cover.verdict, before.cover.verdict);
        QVERIFY(std::ranges::find(after.cover.facts, "Rules", &Cover::Fact::name)->text.contains("fee tolerance 0.01"));
        for (std::size_t table = 0; after.cover.tables.at(table).head.part.isEmpty(); ++table)
            QCOMPARE(rowsOf(after, table), rowsOf(before, table));
        QCOMPARE(rowsOf(after, "From the close to today",
                        {"At the close", "Post-close changes", "Today", "Post-close entries"}),
                 QStringList{"15.00|-43.00|-28.00|2"});
    }

    void aCarryOverThatMatchesIsNoPostCloseChange()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours() + ours("payment_no=EDGE amount=80", kMidnight - 5s));
        stepped.step(20h);
        close(stepped, {{}});
        stepped.step(24h);
        QVERIFY(stepped.import(wechatBill({{"EDGE", kMidnight + 5s, 8000, 48}}), Side::Channel, "next.csv"));
        QCOMPARE(listed(stepped, {ReportKind::Exceptions}, {"Exception"}), QStringList());
        QCOMPARE(stepped.cases().size(), 0U);

        const Printout statement = printed(stepped, kStatement);
        QCOMPARE(rowsOf(statement, "From the close to today",
                        {"At the close", "Carry-overs matched", "Post-close changes", "Today", "Post-close entries"}),
                 QStringList{"-80.00|80.00|0.00|0.00|0"});
        QCOMPARE(rowsOf(statement, "The bill’s own figures", {"Payments", "Net of refunds", "Fees stated"}),
                 QStringList{"1|100.00|0.60"});
        QCOMPARE(rowsOf(statement, "From the channel’s to the bill’s"),
                 QStringList{"2026-11-11|wechat|CNY|2|-1|1|180.00|-80.00|100.00|1.08|-0.48|0.60"});
    }

    void aLateCallbackThatTheBillDeniesIsAFinding_data()
    {
        QTest::addColumn<QByteArray>("late");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char *name, const std::string &late, const char *finding) {
            QTest::newRow(name) << QByteArray::fromStdString(late) << finding;
        };
        row("not in the bill", theirs("payment_no=BIG amount=90000"), "absent_from_bill BIG 90000.00");
        row("a fen short of it", theirs("payment_no=BIG amount=89999.99"), "absent_from_bill BIG 89999.99");
        row("at another time", theirs("payment_no=BIG amount=90000", kStart + 20min), "absent_from_bill BIG 90000.00");
        row("less in the bill", theirs("payment_no=LESS amount=500 version=2"), "batch_differs LESS 400.00");
        row("new on both sides", both("payment_no=NEW amount=7"), "absent_from_bill NEW 7.00");
        row("our books are corrected", ours("payment_no=LESS version=2") + theirs("payment_no=LESS"), "");
    }

    void aLateCallbackThatTheBillDeniesIsAFinding()
    {
        QFETCH(QByteArray, late);
        QFETCH(QString, finding);
        SteppedWorkspace stepped;
        stepped.writeOurs(ours("payment_no=BIG amount=90000") + ours("payment_no=LESS amount=500"));
        stepped.step(20h);
        close(stepped, {{"LESS"}});
        QVERIFY(DayStory::headline(readDay(stepped.workspace(), {"wechat", kDay}, stepped.now()), Zone("UTC"),
                                   stepped.now())
                    .startsWith("Open cases: 2. Short (the bill shows less): ¥90,400.00."));
        stepped.writeTheirs(late.toStdString());
        stepped.step(1h);
        QStringList found;
        for (const CaseRow &row : stepped.workspace().cases().all({.states = {CaseState::Open}, .kinds = kFindings}))
            found << toQString(std::string(nameOf(row.kind)) + ' ' + row.key.paymentNo + ' ' + row.atRisk.toString());
        QCOMPARE(found.join(' '), finding);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aWriteOffThatALateCallbackReopensCountsOnce()
    {
        SteppedCaseDesk desk;
        desk.writeOurs(ours("payment_no=LOST amount=900") + ours("payment_no=OK"));
        desk.step(20h);
        close(desk, {{"OK"}});
        const CaseRow lost = desk.caseOf("LOST");
        QCOMPARE(desk.resolve({{{lost.id, lost.revision}}, Reason::WrittenOff, "gone"}), "");
        desk.arrive(theirs("payment_no=LOST amount=900"));
        QCOMPARE(desk.workspace().cases().all({.states = {CaseState::Open}}).size(), 2U);
        QCOMPARE(printed(desk, {ReportKind::Ageing}).cover.verdict, "Open cases: 1, with ¥900.00 at risk.");
    }

    void aCarryOverThatTheNextBillLacksHeadsTheStatementOfBothDays()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours("payment_no=LAST amount=90000", kStart + 9h + 58min) + ours("payment_no=OK"));
        stepped.step(20h);
        close(stepped, {{"OK"}});
        stepped.writeOurs(ours("payment_no=NEXT", kStart + 24h));
        stepped.step(24h);
        const DayKey next{"wechat", kDay + std::chrono::days(1)};
        valueOrThrow(stepped.import(wechatBill({{"NEXT", kStart + 24h}}), Side::Channel, "next.csv"));
        const Comparison comparison = compareDay(stepped.workspace(), next, stepped.act());
        stepped.workspace().write([&] { closeDay(stepped.workspace(), next, comparison.id, {}, stepped.act()); });
        const QString headline = printed(stepped, {ReportKind::Statement, {{}, kDay, next.day}}).cover.verdict;
        QVERIFY2(headline.startsWith("Open cases: 1, with ¥90,000.00 at risk.") &&
                     !headline.contains("not yet decided"),
                 qPrintable(headline));
    }

    void itHasTheCompanysNameAndEachChannelsSubtotal()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.company = "杭州茶叶有限公司"; });
        desk.arrive(both("amount=1") + both("amount=20 payment_no=P2", kStart - 24h) +
                    both("amount=300 channel=alipay"));
        const Cover cover = printed(desk, {ReportKind::Statement}).cover;
        QCOMPARE(cover.company, "杭州茶叶有限公司");
        const auto table =
            std::ranges::find(cover.tables, "In our books", [](const TableSummary &own) { return own.head.title; });
        QStringList subtotals;
        for (const Values &row : table->subtotals)
            subtotals << textOf(row.at(1)) + ' ' + textOf(row.at(4));
        QCOMPARE(subtotals, QStringList({"alipay 300.00", "wechat 21.00"}));
    }
};

QTEST_GUILESS_MAIN(TestStatement)
#include "tst_statement.moc"
