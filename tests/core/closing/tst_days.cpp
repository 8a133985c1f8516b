#include "tst_days.moc"
#include "core/cases/decisiondesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/queries/dossier.h"
#include "core/wording/daystory.h"
#include "tests/support/bills.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr Instant kMidnight = kStart + 10h;

DayKey dayKey(int daysLater = 0)
{
    return {"wechat", Day(std::chrono::year(2026) / 11 / 11) + std::chrono::days(daysLater)};
}

DayRow day(Bench &bench, int daysLater = 0)
{
    return readDay(bench.workspace(), dayKey(daysLater), bench.now());
}

/// Each line's cause and payment number, sorted.
QStringList compare(Bench &bench, int daysLater = 0)
{
    const Comparison comparison = compareDay(bench.workspace(), dayKey(daysLater), bench.act());
    QStringList lines;
    for (const ComparisonLine &line : bench.workspace().comparisons().lines({comparison.id}, {.after = 10'000}).rows)
        lines << toQString(nameOf(line.cause)) + ' ' + toQString(line.key.paymentNo);
    lines.sort();
    return lines;
}

} // namespace

class TestDays : public QObject
{
    Q_OBJECT

private slots:
    void aLaterBillUndoesOnlyWhatItRevokes()
    {
        Bench bench;
        bench.writeOurs(ours() + ours("payment_no=P2", kStart + 24h));
        bench.step(48h);
        valueOrThrow(
            bench.import(theirs("part=a amount=60 channel_txn_id=1") + theirs("part=b amount=40 channel_txn_id=1")));
        valueOrThrow(bench.import(theirs("part=b amount=40 channel_txn_id=1 status=revoked", kStart + 24h) +
                                  theirs("channel_txn_id=2 status=revoked", kStart + 24h) +
                                  theirs("payment_no=P2", kStart + 24h)));
        const Day next = Zone("Asia/Shanghai").dayOf(kStart + 24h);
        const DayBridge bridge = compareDay(bench.workspace(), {"wechat", next}, bench.act()).figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Channel].total() == 6000);
        QVERIFY(bridge.shortSum == -4000);
        QVERIFY(bridge.unexplained() == 0);
    }

    void theCrossCheckListsExactlyTheEventsThatAFeedLost()
    {
        Bench bench;
        std::vector<BillRow> rows;
        QStringList lost;
        for (int i = 0; i < 1000; ++i) {
            const BillRow &row = rows.emplace_back(BillRow{"P" + std::to_string(i), kStart - i * 1s});
            const QString number = "payment_no=" + toQString(row.paymentNo);
            bench.writeOurs(ours(number, row.time));
            if (i % 27 == 5)
                lost << "never_received " + toQString(row.paymentNo);
            else
                bench.writeTheirs(theirs(number, row.time));
        }
        QCOMPARE(lost.size(), 37);
        bench.step();
        QVERIFY(bench.import(wechatBill(rows)));
        QVERIFY(bench.import(businessExport(rows), Side::Business));

        lost.sort();
        QCOMPARE(compare(bench), lost);
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], 1000);
        QVERIFY(bench.cases().empty());
        QCOMPARE(readDossier(bench.workspace(), {"wechat", "P5", {}}).evidence.back().origin.kind, OriginKind::Import);
        const Alert alert = bench.workspace().alerts().standing().at(0);
        QVERIFY(alert.kind == AlertKind::FeedLoss && alert.feed == "theirs" && alert.count == 37);
        QCOMPARE(bench.faults(), QStringList());
    }

    void aPaymentOnEitherSideOfTheCutOffOpensNoCase_data()
    {
        QTest::addColumn<bool>("withExport");
        QTest::addColumn<bool>("streamed");
        QTest::addColumn<int>("cutOffHour");
        QTest::newRow("files alone") << true << false << 24;
        QTest::newRow("stream and bill") << false << true << 24;
        QTest::newRow("all of them") << true << true << 24;
        QTest::newRow("a day that ends at 23:00") << true << false << 23;
    }

    void aPaymentOnEitherSideOfTheCutOffOpensNoCase()
    {
        QFETCH(bool, withExport);
        QFETCH(bool, streamed);
        QFETCH(int, cutOffHour);
        Bench bench(R"({"bill": {"cut_off": ")" + std::to_string(cutOffHour) + R"(:00"}})");
        const Instant cutOff = kMidnight - (24 - cutOffHour) * 1h;
        const BillRow tomorrow{"P2", kStart + 24h};
        if (streamed) {
            bench.writeOurs(ours() + ours("payment_no=EDGE", cutOff - 1s) + ours("payment_no=P2", tomorrow.time));
            bench.writeTheirs(theirs() + theirs("payment_no=EDGE", cutOff + 1s) +
                              theirs("payment_no=P2", tomorrow.time));
        }
        bench.step(25h);
        QVERIFY(!withExport || bench.import(businessExport({{}, {"EDGE", cutOff - 1s}}), Side::Business));
        QVERIFY(bench.import(wechatBill({{}})));
        QCOMPARE(compare(bench), {"carried_over EDGE"});
        QCOMPARE(day(bench).obstacleToClosing(), "");
        for (int hour = 0; hour < 20; ++hour)
            bench.step(1h);

        QVERIFY(!withExport || bench.import(businessExport({tomorrow}), Side::Business));
        QVERIFY(bench.import(wechatBill({{"EDGE", cutOff + 1s}, tomorrow})));
        QCOMPARE(compare(bench, 1), {"across_days EDGE"});
        QVERIFY(bench.cases().empty());
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], 3);
        QCOMPARE(day(bench, 1).versions.back().figures.bridges.at({}).unexplained(), 0);
    }

    void whatTheNextBillLacksTooBecomesACase()
    {
        Bench bench;
        bench.step(48h);
        QVERIFY(bench.import(businessExport({{}, {"EDGE", kMidnight - 1s}}), Side::Business) &&
                bench.import(wechatBill({{}})));
        compare(bench);
        QVERIFY(bench.cases().empty());
        QCOMPARE(DayStory::againstQuietDay(day(bench, 1)), "");
        QVERIFY(DayStory::againstQuietDay(day(bench, 0)).contains("for this day: 1."));
        bench.workspace().write([&] { declareQuietDay(bench.workspace(), dayKey(1), bench.act()); });
        compare(bench, 1);
        QCOMPARE(bench.cases().at(0).key.paymentNo, "EDGE");
    }

    void aRevocationCountsAgainstTheDayOfItsOwnBill()
    {
        Bench bench;
        bench.writeOurs(ours());
        bench.step(48h);
        QVERIFY(bench.import(wechatBill({{}})));
        QCOMPARE(compare(bench), QStringList());
        QVERIFY(bench.import(wechatBill({{.time = kStart + 24h, .state = "REVOKED"}})));

        QCOMPARE(compare(bench, 1), {"difference P1"});
        const DayBridge bridge = day(bench, 1).versions.back().figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Channel].total() == -10'000 && bridge.shortSum == -10'000 &&
                bridge.unexplained() == 0);
    }

    void moneyThatComesAfterTheComparisonOutdatesIt()
    {
        Bench bench;
        bench.writeOurs(ours());
        bench.step(25h);
        QVERIFY(bench.import(wechatBill({{}})));
        compare(bench);
        QCOMPARE(day(bench).state, DayState::Compared);
        bench.writeOurs(ours("payment_no=LATE amount=999"));
        bench.step();
        QVERIFY(day(bench).obstacleToClosing().contains("Compare again"));
        QCOMPARE(compare(bench), {"difference LATE"});
    }

    void theCrossCheckSaysWhy()
    {
        Bench bench;
        for (const QString number : {"P1", "CONTENT", "GHOST", "LATE"})
            bench.writeOurs(ours("payment_no=" + number));
        bench.writeOurs(ours("payment_no=DAY", kMidnight - 2s));
        bench.writeTheirs(theirs() + theirs("payment_no=CONTENT fee=0.90") + theirs("payment_no=GHOST") +
                          theirs("payment_no=DAY", kMidnight + 2s));
        bench.step();
        bench.step(12h);
        bench.writeTheirs(theirs("payment_no=LATE"));
        bench.step();
        QCOMPARE(bench.summary().provisional, 5);

        QVERIFY(bench.import(wechatBill({{}, {"CONTENT"}, {"LATE"}, {"DAY", kMidnight - 2s}, {"BYHAND"}})));
        const QStringList expected{"absent_from_file GHOST",    "difference BYHAND",     "difference GHOST",
                                   "different_content CONTENT", "never_received BYHAND", "other_day DAY",
                                   "received_late LATE"};
        QCOMPARE(compare(bench), expected);
        QVERIFY(!day(bench).versions.back().figures.withExport);
        QCOMPARE(bench.summary().provisional, 0);

        // The live match keeps its verdict, and is a finding.
        const CaseRow ghost = bench.workspace().cases().find({"wechat", "GHOST", {}}, kBillFindings).value();
        QVERIFY(ghost.kind == CaseKind::AbsentFromBill && ghost.atRisk.minor == 10'000);
        QCOMPARE(bench.key("GHOST").stage, Stage::Settled);
        QCOMPARE(bench.cases().size(), 3U);

        QCOMPARE(compare(bench), expected);
        QCOMPARE(day(bench).versions.back().version, 2);
        QCOMPARE(bench.cases().size(), 3U);

        // The bill's last shard has it after all.
        QVERIFY(bench.import(wechatBill({{"GHOST"}})));
        QCOMPARE(day(bench).state, DayState::Received);
        compare(bench);
        QCOMPARE(bench.workspace().cases().find(ghost.id)->state, CaseState::Cleared);
        QCOMPARE(bench.faults(), QStringList());
    }

    void feesAboveTheContractRateAreSummed()
    {
        Bench bench(R"({"bill": {"fee_rate": "0.55%"}})");
        const std::vector<BillRow> rows{{"P1"},
                                        {.paymentNo = "P2", .amount = 20'000, .fee = 120},
                                        {.paymentNo = "P3", .fee = 56},
                                        {.paymentNo = "P3", .fee = -55, .refundNo = "R3"}};
        QVERIFY(bench.import(businessExport(rows), Side::Business) && bench.import(wechatBill(rows)));
        QCOMPARE(compare(bench), QStringList({"fee_off_rate P1", "fee_off_rate P2"}));
        const CaseRow finding = bench.cases().at(0);
        QVERIFY(finding.kind == CaseKind::FeeOffRate && finding.atRisk.minor == 15 && finding.keys == 2);
    }

    void aDayGoesFromExpectedToClosedAndBack()
    {
        Bench bench;
        const auto close = [&bench] {
            const DayRow row = day(bench);
            return attempt([&] {
                bench.workspace().write([&] {
                    closeDay(bench.workspace(), row.key, row.versions.empty() ? 0 : row.versions.back().id, {},
                             bench.act());
                });
            });
        };
        bench.writeOurs(ours() + ours("payment_no=SHORT") + ours("refund_no=R1"));
        bench.step();
        QCOMPARE(day(bench).state, DayState::Expected);
        bench.step(22h);
        QCOMPARE(day(bench).state, DayState::Late);
        QVERIFY(close().error().contains("has not been imported"));

        QVERIFY(bench.import(wechatBill({{}}, WechatKind::Success)));
        QVERIFY(close().error().contains("has not been compared"));
        compare(bench);
        QVERIFY(close().error().contains("Import the rest"));
        QVERIFY(bench.import(wechatBill({{.fee = -60, .refundNo = "R1"}}, WechatKind::Refund)));
        QVERIFY(close().error().contains("Compare again"));
        QCOMPARE(compare(bench), {"difference SHORT"});
        const DayBridge bridge = day(bench).versions.back().figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Business].paymentSum == 20'000 && bridge.sides[Side::Channel].refundSum == -10'000 &&
                bridge.shortSum == -10'000);
        QVERIFY(close());
        QVERIFY(day(bench).state == DayState::Closed && day(bench).openCases == 1);
        QVERIFY(!attempt([&] { compare(bench); }));

        bench.writeOurs(ours("payment_no=AFTER amount=7"));
        bench.step();
        const ComparisonLine entry = bench.workspace()
                                         .comparisons()
                                         .lines({day(bench).closing->comparisonId, {Cause::PostClose}}, {})
                                         .rows.at(0);
        QVERIFY(entry.key.paymentNo == "AFTER" && entry.delta->minor == -700);
        QCOMPARE(day(bench).versions.back().figures.bridges.at({}).shortSum, -10'000);

        const auto reopen = [&bench](const QString &note) {
            return attempt(
                [&] { bench.workspace().write([&] { reopenDay(bench.workspace(), dayKey(), note, bench.act()); }); });
        };
        QVERIFY(!reopen(" "));
        QVERIFY(reopen("a late order"));
        QCOMPARE(day(bench).history.back().text("note"), "a late order");
        QCOMPARE(bench.faults(), QStringList());
    }

    void aCancelledComparisonLeavesNothing()
    {
        Bench bench;
        QVERIFY(bench.import(businessExport({{"OURS"}}), Side::Business) && bench.import(wechatBill({{"THEIRS"}})));
        QVERIFY(!attempt([&] {
            compareDay(bench.workspace(), dayKey(), bench.act(), [](std::int64_t done, std::int64_t total) {
                if (2 * done >= total)
                    throw Cancelled();
            });
        }));
        QVERIFY(day(bench).versions.empty() && bench.cases().empty());
    }

    void aBillWithNothingToHoldItAgainstIsNotCompared()
    {
        Bench bench;
        QVERIFY(bench.import(wechatBill({{}})));
        QVERIFY(attempt([&] { compare(bench); }).error().contains("Import the business export"));
    }

    void aChannelThatSendsOnlyItsBillIsWaitedFor()
    {
        Bench bench(R"({"bill": {"only": true}})");
        bench.writeOurs(ours() + ours("payment_no=SHORT"));
        for (int hour = 0; hour < 20; ++hour)
            bench.step(1h);
        QCOMPARE(bench.summary().stages[Stage::Waiting], 2);
        QVERIFY(bench.import(wechatBill({{}})));
        QCOMPARE(compare(bench), {"difference SHORT"});
        QCOMPARE(bench.cases().size(), 1U);
    }

    void aBillThatOnlyAddsTheFeeReopensNothing()
    {
        Bench bench;
        bench.writeTheirs(theirs());
        bench.trade(2h);
        const CaseRow row = bench.cases().at(0);
        bench.workspace().write([&] {
            DecisionDesk(bench.workspace())
                .resolve({{{row.id, row.revision}}, Reason::Suspense, "unknown payer"}, bench.act());
        });
        QVERIFY(bench.import(wechatBill({{}})));
        QCOMPARE(bench.cases().at(0).state, CaseState::Resolved);
    }
};

QTEST_GUILESS_MAIN(TestDays)
