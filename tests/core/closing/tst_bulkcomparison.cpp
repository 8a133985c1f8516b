#include "core/closing/daycomparison.h"
#include "core/closing/pastfindings.h"
#include "core/closing/plainday.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QRandomGenerator>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

std::vector<BillRow> ordersFrom(const std::string &prefix, int count, std::int64_t amount = 10'000)
{
    std::vector<BillRow> rows;
    rows.reserve(static_cast<std::size_t>(count));
    for (int order = 0; order < count; ++order)
        rows.push_back({prefix + std::to_string(order), kStart - 100ms * order, amount});
    return rows;
}

/// Usually a success that agrees with every other, and came as it should.
Sighting anySighting(QRandomGenerator &random, Side side, Sighting::Way way)
{
    const auto odd = [&random] { return random.bounded(25) == 0; };
    const auto figure = [&](std::int64_t usual) -> std::optional<std::int64_t> {
        return random.bounded(3) == 0 ? std::nullopt : std::optional(odd() ? usual + 5 : usual);
    };
    const Event event{.key = {"wechat", "P1", {}},
                      .side = side,
                      .status = odd() ? static_cast<Status>(random.bounded(4)) : Status::Success,
                      .time = kStart + (odd() ? 1h : 1s * random.bounded(950)),
                      .currency = {},
                      .amount = odd() ? 9999 : 10'000,
                      .paid = figure(10'000),
                      .discount = {},
                      .fee = figure(60),
                      .version = random.bounded(12) == 0 ? figure(1) : std::nullopt,
                      .orderNo = odd() ? "other" : "O1",
                      .channelTxnId = odd() ? "" : "T1"};
    return {event, 0, odd() ? static_cast<Sighting::Way>(random.bounded(4)) : way,
            kDay + std::chrono::days(odd() ? 1 : 0)};
}

} // namespace

class TestBulkComparison : public QObject
{
    Q_OBJECT

private slots:
    void theBulkPathTakesOnlyWhatTheExaminerFindsClean()
    {
        QRandomGenerator random(20);
        ChannelConfig channel;
        int taken = 0;
        for (int trial = 0; trial < 40'000; ++trial) {
            DayContext context{.day = kDay, .withExport = random.bounded(2) == 0};
            std::vector<Sighting> sightings;
            for (const Side side : allOf<Side>()) {
                if (random.bounded(2) == 0)
                    context.crossChecked.insert(side);
                for (int fed = random.bounded(3); fed > 0; --fed)
                    sightings.push_back(anySighting(random, side, Sighting::Way::Feed));
                if (side == Side::Channel || context.withExport)
                    sightings.push_back(anySighting(random, side, Sighting::Way::File));
            }
            PlainDay plain(channel, context);
            if (!plain.count(sightings))
                continue;
            ++taken;
            DayFigures figures;
            std::map<Currency, FeeCheck> fees;
            plain.addTo(figures, fees);
            Examiner examiner(channel, context);
            const Examination &examination = examiner.examine(sightings);
            QVERIFY(examination.isClean() && !examination.uncovered && !examination.step);
            QCOMPARE(examination.judgement.value().outcome.verdict, Verdict::Matched);
            for (const Side side : allOf<Side>()) {
                SideFigures expected;
                expected.count(sightings.front().event.key, examination.judgement.value().views[side].value());
                QVERIFY(figures.bridges.at({}).sides[side] == expected);
            }
        }
        QVERIFY2(taken > 3000, qPrintable(QString::number(taken)));
    }

    void aFloodOfCasesIsRefusedWithItsLikelyCause_data()
    {
        QTest::addColumn<int>("ours");
        QTest::addColumn<int>("theirs");
        QTest::addColumn<QString>("theirPrefix");
        QTest::addColumn<int>("theirAmount");
        QTest::addColumn<QString>("cause");
        QTest::newRow("one shard") << 12'000 << 1000 << "P" << 10'000 << "one of its parts";
        QTest::newRow("half an export") << 1000 << 12'000 << "P" << 10'000 << "export may be incomplete";
        QTest::newRow("the wrong column") << 6000 << 6000 << "Q" << 10'000 << "wrong column";
        QTest::newRow("the wrong unit") << 10'100 << 10'100 << "P" << 100 << "Most differ in “Amount”";
    }

    void aFloodOfCasesIsRefusedWithItsLikelyCause()
    {
        QFETCH(int, ours);
        QFETCH(int, theirs);
        QFETCH(QString, theirPrefix);
        QFETCH(int, theirAmount);
        QFETCH(QString, cause);
        SteppedWorkspace stepped("{}", 1000, 0);
        valueOrThrow(stepped.import(businessExport(ordersFrom("P", ours)), Side::Business));
        valueOrThrow(stepped.import(wechatBill(ordersFrom(theirPrefix.toStdString(), theirs, theirAmount))));
        const std::int64_t changes = stepped.workspace().database().changeCount();
        const Result<Comparison> refused = attempt([&] {
            return compareDay(stepped.workspace(), {"wechat", kDay}, stepped.act());
        });
        QVERIFY(!refused && refused.error().code == ErrorCode::NeedsConsent);
        QVERIFY2(refused.error().text.contains(cause), qPrintable(refused.error().text));
        QCOMPARE(stepped.workspace().database().changeCount(), changes);
    }

    void aFloodThatIsMeantIsOpenedWholeAndAskedAboutOnce()
    {
        constexpr int kMissing = 21'000;
        SteppedWorkspace stepped("{}", 1000, 0);
        valueOrThrow(stepped.import(businessExport(ordersFrom("P", kMissing + 10)), Side::Business));
        valueOrThrow(stepped.import(wechatBill(ordersFrom("P", 10))));
        const Comparison comparison =
            compareDay(stepped.workspace(), {"wechat", kDay}, stepped.act(), {}, Flood::Allow);
        QCOMPARE(stepped.workspace().comparisons().countLines(comparison.id, Cause::Difference), kMissing);
        QCOMPARE(stepped.summary().keys().differing, kMissing);
        QCOMPARE(compareDay(stepped.workspace(), {"wechat", kDay}, stepped.act()).version, 2);
    }

    void anOldFindingIsRevisitedOnlyWhenSomethingCouldChangeIt()
    {
        SteppedCaseDesk desk;
        desk.arrive(both("payment_no=UNBILLED") + both("fee=0.60"));
        desk.step(24h);
        valueOrThrow(desk.import(wechatBill({{}})));
        compareDay(desk.workspace(), {"wechat", kDay}, desk.act());
        QCOMPARE(desk.caseOf("UNBILLED", CaseKind::AbsentFromBill).state, CaseState::Open);
        const auto dueOn = [&desk](int daysLater) {
            return desk.workspace()
                .read([&] {
                    return findingsToRevisit(desk.workspace(), {"wechat", kDay + std::chrono::days(daysLater)});
                })
                .size();
        };
        QCOMPARE(dueOn(1), 1U);
        QCOMPARE(dueOn(5), 0U);
        desk.arrive(both("payment_no=ANOTHER", desk.now()));
        QCOMPARE(dueOn(5), 0U);

        desk.step(5 * 24h);
        desk.arrive(both("payment_no=LATER fee=0.60", kStart + 5 * 24h) + both("payment_no=UNBILLED status=revoked"));
        QCOMPARE(dueOn(5), 1U);
        valueOrThrow(desk.import(wechatBill({{"LATER", kStart + 5 * 24h}})));
        compareDay(desk.workspace(), {"wechat", kDay + std::chrono::days(5)}, desk.act());
        QCOMPARE(desk.caseOf("UNBILLED", CaseKind::AbsentFromBill).state, CaseState::Cleared);
    }
};

QTEST_GUILESS_MAIN(TestBulkComparison)
#include "tst_bulkcomparison.moc"
