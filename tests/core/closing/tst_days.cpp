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

DayRow day(SteppedWorkspace &stepped, int daysLater = 0)
{
    return readDay(stepped.workspace(), dayKey(daysLater), stepped.now());
}

/// Each line's cause and payment number, sorted.
QStringList compare(SteppedWorkspace &stepped, int daysLater = 0)
{
    const Comparison comparison = compareDay(stepped.workspace(), dayKey(daysLater), stepped.act());
    QStringList lines;
    for (const ComparisonLine &line : stepped.workspace().comparisons().page({comparison.id}, {.after = 10'000}).rows)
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
        SteppedWorkspace stepped;
        stepped.writeOurs(ours() + ours("payment_no=P2", kStart + 24h));
        stepped.step(48h);
        valueOrThrow(
            stepped.import(theirs("part=a amount=60 channel_txn_id=1") + theirs("part=b amount=40 channel_txn_id=1")));
        valueOrThrow(stepped.import(theirs("part=b amount=40 channel_txn_id=1 status=revoked", kStart + 24h) +
                                    theirs("channel_txn_id=2 status=revoked", kStart + 24h) +
                                    theirs("payment_no=P2", kStart + 24h)));
        const Day next = Zone("Asia/Shanghai").dayOf(kStart + 24h);
        const DayBridge bridge =
            compareDay(stepped.workspace(), {"wechat", next}, stepped.act()).figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Channel].total() == 6000);
        QVERIFY(bridge.shortSum == -4000);
        QVERIFY(bridge.unexplained() == 0);
    }

    void theCrossCheckListsExactlyTheEventsThatAFeedLost()
    {
        SteppedWorkspace stepped;
        std::vector<BillRow> rows;
        QStringList lost;
        for (int i = 0; i < 1000; ++i) {
            const BillRow &row = rows.emplace_back(BillRow{"P" + std::to_string(i), kStart - i * 1s});
            const QString number = "payment_no=" + toQString(row.paymentNo);
            stepped.writeOurs(ours(number, row.time));
            if (i % 27 == 5)
                lost << "never_received " + toQString(row.paymentNo);
            else
                stepped.writeTheirs(theirs(number, row.time));
        }
        QCOMPARE(lost.size(), 37);
        stepped.step();
        QVERIFY(stepped.import(wechatBill(rows)));
        QVERIFY(stepped.import(businessExport(rows), Side::Business));

        lost.sort();
        QCOMPARE(compare(stepped), lost);
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1000);
        QVERIFY(stepped.cases().empty());
        QCOMPARE(readDossier(stepped.workspace(), {"wechat", "P5", {}}).evidence.back().origin.kind,
                 OriginKind::Import);
        const Alert alert = stepped.workspace().alerts().standing().at(0);
        QVERIFY(alert.kind == AlertKind::FeedLoss && alert.feed == "theirs" && alert.count == 37);
        QCOMPARE(stepped.faults(), QStringList());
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
        SteppedWorkspace stepped(R"({"bill": {"cut_off": ")" + std::to_string(cutOffHour) + R"(:00"}})");
        const Instant cutOff = kMidnight - (24 - cutOffHour) * 1h;
        const BillRow tomorrow{"P2", kStart + 24h};
        if (streamed) {
            stepped.writeOurs(ours() + ours("payment_no=EDGE", cutOff - 1s) + ours("payment_no=P2", tomorrow.time));
            stepped.writeTheirs(theirs() + theirs("payment_no=EDGE", cutOff + 1s) +
                                theirs("payment_no=P2", tomorrow.time));
        }
        stepped.step(25h);
        QVERIFY(!withExport || stepped.import(businessExport({{}, {"EDGE", cutOff - 1s}}), Side::Business));
        QVERIFY(stepped.import(wechatBill({{}})));
        QCOMPARE(compare(stepped), {"carried_over EDGE"});
        QCOMPARE(day(stepped).obstacleToClosing(), "");
        for (int hour = 0; hour < 20; ++hour)
            stepped.step(1h);

        QVERIFY(!withExport || stepped.import(businessExport({tomorrow}), Side::Business));
        QVERIFY(stepped.import(wechatBill({{"EDGE", cutOff + 1s}, tomorrow})));
        QCOMPARE(compare(stepped, 1), {"across_days EDGE"});
        QVERIFY(stepped.cases().empty());
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 3);
        QCOMPARE(day(stepped, 1).versions.back().figures.bridges.at({}).unexplained(), 0);
    }

    void whatTheNextBillLacksTooBecomesACase()
    {
        SteppedWorkspace stepped;
        stepped.step(48h);
        QVERIFY(stepped.import(businessExport({{}, {"EDGE", kMidnight - 1s}}), Side::Business) &&
                stepped.import(wechatBill({{}})));
        compare(stepped);
        QVERIFY(stepped.cases().empty());
        QCOMPARE(DayStory::againstQuietDay(day(stepped, 1)), "");
        QVERIFY(DayStory::againstQuietDay(day(stepped, 0)).contains("for this day: 1."));
        stepped.workspace().write([&] { declareQuietDay(stepped.workspace(), dayKey(1), stepped.act()); });
        compare(stepped, 1);
        QCOMPARE(stepped.cases().at(0).key.paymentNo, "EDGE");
    }

    void aRevocationCountsAgainstTheDayOfItsOwnBill()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours());
        stepped.step(48h);
        QVERIFY(stepped.import(wechatBill({{}})));
        QCOMPARE(compare(stepped), QStringList());
        QVERIFY(stepped.import(wechatBill({{.time = kStart + 24h, .state = "REVOKED"}})));

        QCOMPARE(compare(stepped, 1), {"difference P1"});
        const DayBridge bridge = day(stepped, 1).versions.back().figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Channel].total() == -10'000 && bridge.shortSum == -10'000 &&
                bridge.unexplained() == 0);
    }

    void moneyThatComesAfterTheComparisonOutdatesIt()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours());
        stepped.step(25h);
        QVERIFY(stepped.import(wechatBill({{}})));
        compare(stepped);
        QCOMPARE(day(stepped).state, DayState::Compared);
        stepped.writeOurs(ours("payment_no=LATE amount=999"));
        stepped.step();
        QVERIFY(day(stepped).obstacleToClosing().contains("Compare again"));
        QCOMPARE(compare(stepped), {"difference LATE"});
    }

    void theCrossCheckSaysWhy()
    {
        SteppedWorkspace stepped;
        for (const QString number : {"P1", "CONTENT", "GHOST", "LATE"})
            stepped.writeOurs(ours("payment_no=" + number));
        stepped.writeOurs(ours("payment_no=DAY", kMidnight - 2s));
        stepped.writeTheirs(theirs() + theirs("payment_no=CONTENT fee=0.90") + theirs("payment_no=GHOST") +
                            theirs("payment_no=DAY", kMidnight + 2s));
        stepped.step();
        stepped.step(12h);
        stepped.writeTheirs(theirs("payment_no=LATE"));
        stepped.step();
        QCOMPARE(stepped.summary().provisional, 5);

        QVERIFY(stepped.import(wechatBill({{}, {"CONTENT"}, {"LATE"}, {"DAY", kMidnight - 2s}, {"BYHAND"}})));
        const QStringList expected{"absent_from_file GHOST",    "difference BYHAND",     "difference GHOST",
                                   "different_content CONTENT", "never_received BYHAND", "other_day DAY",
                                   "received_late LATE"};
        QCOMPARE(compare(stepped), expected);
        QVERIFY(!day(stepped).versions.back().figures.withExport);
        QCOMPARE(stepped.summary().provisional, 0);

        // The live match keeps its verdict, and is a finding.
        const CaseRow ghost = stepped.workspace().cases().find({"wechat", "GHOST", {}}, kBillFindings).value();
        QVERIFY(ghost.kind == CaseKind::AbsentFromBill && ghost.atRisk.minor == 10'000);
        QCOMPARE(stepped.key("GHOST").stage, Stage::Settled);
        QCOMPARE(stepped.cases().size(), 3U);

        QCOMPARE(compare(stepped), expected);
        QCOMPARE(day(stepped).versions.back().version, 2);
        QCOMPARE(stepped.cases().size(), 3U);

        // The bill's last shard has it after all.
        QVERIFY(stepped.import(wechatBill({{"GHOST"}})));
        QCOMPARE(day(stepped).state, DayState::Received);
        compare(stepped);
        QCOMPARE(stepped.workspace().cases().find(ghost.id)->state, CaseState::Cleared);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void feesAboveTheContractRateAreSummed()
    {
        SteppedWorkspace stepped(R"({"bill": {"fee_rate": "0.55%"}})");
        const std::vector<BillRow> rows{{"P1"},
                                        {.paymentNo = "P2", .amount = 20'000, .fee = 120},
                                        {.paymentNo = "P3", .fee = 56},
                                        {.paymentNo = "P3", .fee = -55, .refundNo = "R3"}};
        QVERIFY(stepped.import(businessExport(rows), Side::Business) && stepped.import(wechatBill(rows)));
        QCOMPARE(compare(stepped), QStringList({"fee_off_rate P1", "fee_off_rate P2"}));
        const CaseRow finding = stepped.cases().at(0);
        QVERIFY(finding.kind == CaseKind::FeeOffRate && finding.atRisk.minor == 15 && finding.keys == 2);
    }

    void aDayGoesFromExpectedToClosedAndBack()
    {
        SteppedWorkspace stepped;
        const auto close = [&stepped] {
            const DayRow row = day(stepped);
            return attempt([&] {
                stepped.workspace().write([&] {
                    closeDay(stepped.workspace(), row.key, row.versions.empty() ? 0 : row.versions.back().id, {},
                             stepped.act());
                });
            });
        };
        stepped.writeOurs(ours() + ours("payment_no=SHORT") + ours("refund_no=R1"));
        stepped.step();
        QCOMPARE(day(stepped).state, DayState::Expected);
        stepped.step(22h);
        QCOMPARE(day(stepped).state, DayState::Late);
        QVERIFY(close().error().text.contains("has not been imported"));

        QVERIFY(stepped.import(wechatBill({{}}, WechatKind::Success)));
        QVERIFY(close().error().text.contains("has not been compared"));
        compare(stepped);
        QVERIFY(close().error().text.contains("Import the rest"));
        QVERIFY(stepped.import(wechatBill({{.fee = -60, .refundNo = "R1"}}, WechatKind::Refund)));
        QVERIFY(close().error().text.contains("Compare again"));
        QCOMPARE(compare(stepped), {"difference SHORT"});
        const DayBridge bridge = day(stepped).versions.back().figures.bridges.at({});
        QVERIFY(bridge.sides[Side::Business].paymentSum == 20'000 && bridge.sides[Side::Channel].refundSum == -10'000 &&
                bridge.shortSum == -10'000);
        QVERIFY(close());
        QVERIFY(day(stepped).state == DayState::Closed && day(stepped).openCases == 1);
        QVERIFY(!attempt([&] { compare(stepped); }));

        stepped.writeOurs(ours("payment_no=AFTER amount=7"));
        stepped.step();
        const ComparisonLine entry = stepped.workspace()
                                         .comparisons()
                                         .page({day(stepped).closing->comparisonId, {Cause::PostClose}}, {})
                                         .rows.at(0);
        QVERIFY(entry.key.paymentNo == "AFTER" && entry.delta->minor == -700);
        QCOMPARE(day(stepped).versions.back().figures.bridges.at({}).shortSum, -10'000);

        const auto reopen = [&stepped](const QString &note) {
            return attempt([&] {
                stepped.workspace().write([&] { reopenDay(stepped.workspace(), dayKey(), note, stepped.act()); });
            });
        };
        QVERIFY(!reopen(" "));
        QVERIFY(reopen("a late order"));
        QCOMPARE(day(stepped).history.back().text("note"), "a late order");
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aCancelledComparisonLeavesNothing()
    {
        SteppedWorkspace stepped;
        QVERIFY(stepped.import(businessExport({{"OURS"}}), Side::Business) && stepped.import(wechatBill({{"THEIRS"}})));
        QVERIFY(!attempt([&] {
            compareDay(stepped.workspace(), dayKey(), stepped.act(), [](std::int64_t done, std::int64_t total) {
                if (2 * done >= total)
                    throw Cancelled();
            });
        }));
        QVERIFY(day(stepped).versions.empty() && stepped.cases().empty());
    }

    void aBillWithNothingToHoldItAgainstIsNotCompared()
    {
        SteppedWorkspace stepped;
        QVERIFY(stepped.import(wechatBill({{}})));
        QVERIFY(attempt([&] { compare(stepped); }).error().text.contains("Import the business export"));
    }

    void aChannelThatSendsOnlyItsBillIsWaitedFor()
    {
        SteppedWorkspace stepped(R"({"bill": {"only": true}})");
        stepped.writeOurs(ours() + ours("payment_no=SHORT"));
        for (int hour = 0; hour < 20; ++hour)
            stepped.step(1h);
        QCOMPARE(stepped.summary().stages[Stage::Waiting], 2);
        QVERIFY(stepped.import(wechatBill({{}})));
        QCOMPARE(compare(stepped), {"difference SHORT"});
        QCOMPARE(stepped.cases().size(), 1U);
    }

    void aBillThatOnlyAddsTheFeeReopensNothing()
    {
        SteppedWorkspace stepped;
        stepped.writeTheirs(theirs());
        stepped.trade(2h);
        const CaseRow row = stepped.cases().at(0);
        stepped.workspace().write([&] {
            DecisionDesk(stepped.workspace())
                .resolve({{{row.id, row.revision}}, Reason::Suspense, "unknown payer"}, stepped.act());
        });
        QVERIFY(stepped.import(wechatBill({{}})));
        QCOMPARE(stepped.cases().at(0).state, CaseState::Resolved);
    }
};

QTEST_GUILESS_MAIN(TestDays)
#include "tst_days.moc"
