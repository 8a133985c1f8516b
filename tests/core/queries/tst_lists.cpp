#include "core/base/timetext.h"
#include "core/cases/counterparts.h"
#include "core/queries/differencetrend.h"
#include "core/reports/shownlist.h"
#include "core/wording/typedduration.h"
#include "core/wording/typedtext.h"
#include "tests/support/steppedcasedesk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestLists : public QObject
{
    Q_OBJECT

private slots:
    void everyOrderPagesThroughEachRowOnce()
    {
        SteppedCaseDesk desk;
        desk.settle(troubledHour());
        const auto all = std::ssize(desk.cases());
        for (auto key = SortKey::Time; key <= SortKey::Subject; key = static_cast<SortKey>(static_cast<int>(key) + 1)) {
            for (const bool descending : {false, true}) {
                const std::vector<CaseRow> whole =
                    desk.workspace().cases().page({}, {.sort = {key, descending}, .after = 1000}).rows;
                QCOMPARE(std::ssize(whole), all);
                PageRequest request{.sort = {key, descending}, .after = 8};
                for (std::int64_t rank = 0; rank < all; rank += 7) {
                    const Page<CaseRow> page = desk.workspace().cases().page({}, request);
                    QCOMPARE(page.anchorRank, rank);
                    QCOMPARE(page.rows.front().id, whole[static_cast<std::size_t>(rank)].id);
                    request.anchor = page.cursors.back();
                }
                QCOMPARE(desk.workspace()
                             .keys()
                             .page({.stages = {Stage::Suspected}}, {.sort = {key, descending}, .after = 5})
                             .rows.size(),
                         5U);
                QCOMPARE(desk.workspace().audit().page({}, {.sort = {key, descending}, .after = 5}).rows.size(), 5U);
            }
        }
    }

    void casesSortByEachSidesMoney_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("order");
        QTest::newRow("number") << static_cast<int>(SortKey::Number) << "ABCD";
        QTest::newRow("delta") << static_cast<int>(SortKey::Delta) << "BDCA";
        QTest::newRow("ours") << static_cast<int>(SortKey::Ours) << "ABDC";
        QTest::newRow("theirs") << static_cast<int>(SortKey::Theirs) << "BADC";
    }

    void casesSortByEachSidesMoney()
    {
        QFETCH(int, key);
        SteppedCaseDesk desk;
        desk.settle(ours("payment_no=C amount=100") + theirs("payment_no=C amount=102") +
                    theirs("payment_no=A amount=9") + ours("payment_no=D amount=50") +
                    theirs("payment_no=D amount=49") + ours("payment_no=B amount=20"));
        QString order;
        for (const CaseRow &row : desk.workspace().cases().page({}, {.sort = {static_cast<SortKey>(key)}}).rows)
            order += toQString(row.key.paymentNo);
        QTEST(order, "order");
        QCOMPARE(sumList(desk.workspace(), CaseFilter()).begin()->toString(), "32.00");
        QCOMPARE(sumList(desk.workspace(), KeyList{KeyListKind::Results, {}}).begin()->toString(), "-10.00");
    }

    void aGroupThatAddsUpIsSuggestedFromAnyOfItsCases()
    {
        SteppedCaseDesk desk;
        desk.settle(theirs("payment_no=WHOLE amount=588") + ours("payment_no=ONE amount=100") +
                    ours("payment_no=TWO amount=200") + ours("payment_no=THREE amount=288") +
                    ours("payment_no=OTHER amount=77") + ours("payment_no=EARLY amount=488", kStart - 5min));
        for (const auto &[from, group] :
             {std::pair("WHOLE", "ONE THREE TWO"), {"TWO", "ONE THREE WHOLE"}, {"OTHER", ""}}) {
            QStringList found;
            for (const Counterpart &own : suggestCounterparts(desk.workspace(), desk.caseOf(from).id)) {
                if (own.likeness.contains(Likeness::AddsUp))
                    found << toQString(own.row.key.paymentNo);
            }
            found.sort();
            QCOMPARE(found.join(' '), group);
        }
    }

    void eachBarOfTheTrendSelectsItsCases()
    {
        SteppedCaseDesk desk;
        desk.settle(troubledHour() + ours("payment_no=OLD", kStart - 3 * 24h) +
                    ours("payment_no=OLDER", kStart - 100 * 24h));
        const DifferenceTrend trend = readDifferenceTrend(desk.workspace(), {});
        QCOMPARE(formatDay(trend.mondayOf(DifferenceTrend::kWeeks - 1)), "2026-11-09");
        std::int64_t all = 0;
        for (const CauseTrend &cause : trend.causes) {
            for (int week = 0; const CauseTrend::Week &own : cause.weeks) {
                QCOMPARE(std::ssize(desk.workspace().cases().all(trend.casesOf(cause, week, week))), own.cases);
                ++week;
            }
            all += cause.cases();
        }
        QCOMPARE(all, std::ssize(desk.cases()) - 1);
    }

    void pastedNumbersAreToldFromOneNumber_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("numbers");
        QTest::newRow("a column") << "P1\r\n`P2\r\n\r\nP1\n" << QStringList{"P1", "`P2"};
        QTest::newRow("a line") << "SO700001, SO700002；SO700003" << QStringList{"SO700001", "SO700002", "SO700003"};
        QTest::newRow("one, in groups") << "4200 0020 2612" << QStringList();
        QTest::newRow("an amount and a time") << "1,280.00 2026-11-11" << QStringList();
    }

    void pastedNumbersAreToldFromOneNumber()
    {
        QFETCH(QString, typed);
        QTEST(listedNumbers(typed), "numbers");
    }

    void durationsAreTypedWithTheirUnits_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        for (const auto &[typed, shown] : {std::pair("11h", "11 h"),
                                           {"90 Minutes", "1 h 30 min"},
                                           {"８小时5分钟", "8 h 5 min"},
                                           {"1.5 h", "1 h 30 min"},
                                           {"2 d", "48 h"},
                                           {"0.3 s", "0.3 s"},
                                           {"1m30s", "1 min 30 s"},
                                           {"0", "0 s"},
                                           {"600", ""},
                                           {"5 ms", ""},
                                           {"-1 h", ""},
                                           {"1 h 30", ""}})
            QTest::newRow(typed) << typed << shown;
    }

    void durationsAreTypedWithTheirUnits()
    {
        QFETCH(QString, typed);
        const std::optional<Duration> duration = parseTypedDuration(typed);
        QTEST(duration ? formatTypedDuration(*duration) : QString(), "shown");
        QVERIFY(!duration || parseTypedDuration(formatTypedDuration(*duration)) == duration);
    }
};

QTEST_GUILESS_MAIN(TestLists)
#include "tst_lists.moc"
