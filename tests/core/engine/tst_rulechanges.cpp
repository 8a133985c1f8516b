#include "core/base/timetext.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/evidence/backup.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QTest>

#include <random>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr Day kNextDay = kDay + std::chrono::days(1);

ChannelConfig &wechatIn(Config &config)
{
    return config.channels["wechat"];
}

std::string feesApart(const QString &number, Instant time)
{
    return ours("fee=0.59 payment_no=" + number, time) + theirs("fee=0.60 payment_no=" + number, time);
}

/// Returns one or both sides of a payment that some rules take for a match, and others do not.
std::string borderline(std::mt19937_64 &random)
{
    const QString number = QString("payment_no=P%1 ").arg(random() % 60);
    const Instant time = kStart - 1h * static_cast<int>(random() % 72);
    const std::array twists{"", "", "", "fee=0.61", "fee=0.65", "order_no=X", "version=2"};
    const std::string own = ours(number + "order_no=O fee=0.60", time);
    const std::string other =
        theirs(number + twists.at(random() % twists.size()), time + 1min * static_cast<int>(random() % 3));
    return random() % 4 == 0 ? own : own + other;
}

void changeAtRandom(ChannelConfig &channel, std::mt19937_64 &random)
{
    switch (random() % 5) {
    case 0: channel.compare.feeTolerance = 100 * static_cast<Minor>(random() % 7); break;
    case 1: channel.compare.timeTolerance = 1min * static_cast<int>(random() % 3); break;
    case 2: channel.timeZone = std::array{"UTC", "Asia/Shanghai", "America/Denver"}.at(random() % 3); break;
    case 3: channel.bill.cutOff = 1h * static_cast<int>(random() % 24); break;
    default:
        channel.compare.ignoredFields =
            std::array{FieldSet(), FieldSet{Field::Fee}, FieldSet{Field::OrderNo}}.at(random() % 3);
    }
}

} // namespace

class TestRuleChanges : public QObject
{
    Q_OBJECT

private slots:
    void newRulesLeaveClosedDaysAlone()
    {
        ClosedDay day;
        day.arrive(feesApart("TODAY", day.now()));
        day.configure([](Config &config) { wechatIn(config).compare.feeTolerance = 0; });
        QCOMPARE(day.key("TODAY").outcome.verdict, Verdict::Mismatch);
        QCOMPARE(day.key("FEE").outcome.verdict, Verdict::Explained);
        const DayRow closed = readDay(day.workspace(), {"wechat", kDay}, day.now());
        QCOMPARE(closed.postCloseEntries, 0);
        QVERIFY(!closed.isOutdated());

        // A late record and a new comparison of the closed day go by its own rules too.
        day.arrive(feesApart("LATE", kStart));
        QCOMPARE(day.key("LATE").outcome.verdict, Verdict::Explained);
        day.workspace().write([&] { reopenDay(day.workspace(), {"wechat", kDay}, "why", day.act()); });
        QCOMPARE(compareDay(day.workspace(), {"wechat", kDay}, day.act()).figures.verdicts[Verdict::Mismatch], 0);
        QCOMPARE(day.faults(), QStringList());

        day.configure([](Config &) {}, kDay);
        QCOMPARE(day.key("FEE").outcome.verdict, Verdict::Mismatch);
        QCOMPARE(day.faults(), QStringList());
    }

    void aChangeThatIsTakenBackLeavesNoHistory()
    {
        ClosedDay day;
        const Config before = day.workspace().configs().latest();
        day.configure([](Config &config) { wechatIn(config).compare.feeTolerance = 0; });
        QCOMPARE(day.workspace().configs().latest().channel("wechat").rulesSince, kNextDay);
        day.configure([&before](Config &config) { config = before; });
        QVERIFY(day.workspace().configs().latest() == before);
    }

    void aChannelThatIsTakenOffTheListKeepsItsDays()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { wechatIn(config).compare.feeTolerance = 0; });
        desk.arrive(feesApart("P1", kStart));
        desk.configure([](Config &config) { config.channels.clear(); }, kNextDay);
        QCOMPARE(desk.key().outcome.verdict, Verdict::Mismatch);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aNewCalendarMovesNothingIntoAnEarlierDay_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<int>("hoursAfterMidnight");
        QTest::addColumn<QString>("day");
        QTest::newRow("the closed day stays whole") << "Asia/Tokyo" << -1 << "2026-11-11";
        QTest::newRow("the next one is shorter") << "Asia/Tokyo" << 23 << "2026-11-13";
        QTest::newRow("still the 11th in UTC") << "UTC" << 1 << "2026-11-12";
        QTest::newRow("the next one is longer") << "UTC" << 31 << "2026-11-12";
        QTest::newRow("and then ends") << "UTC" << 32 << "2026-11-13";
    }

    void aNewCalendarMovesNothingIntoAnEarlierDay()
    {
        QFETCH(const QString, zone);
        QFETCH(const int, hoursAfterMidnight);
        QFETCH(const QString, day);
        const Instant time = kStart + 10h + hoursAfterMidnight * 1h;
        SteppedCaseDesk desk;
        desk.setClock(kStart + 72h);
        desk.arrive(ours({}, time));
        desk.configure([&zone](Config &config) { wechatIn(config).timeZone = zone.toStdString(); }, kNextDay);
        QCOMPARE(toQString(formatDay(desk.key().day)), day);
        const Calendar calendar(desk.workspace().configs().latest().channel("wechat"));
        QVERIFY(calendar.startOf(desk.key().day) <= time && time < calendar.endOf(desk.key().day));
        QCOMPARE(desk.faults(), QStringList());
    }

    void aDayIsNotComparedWhileItsRulesAreChanging()
    {
        SteppedCaseDesk desk;
        std::string lines;
        for (int order = 0; order < 9; ++order)
            lines += feesApart(QString("P%1").arg(order), kStart - order * 1s);
        desk.arrive(lines);
        valueOrThrow(desk.import(wechatBill({{"P0"}})));
        desk.close();
        Config config = desk.workspace().configs().latest();
        wechatIn(config).compare.feeTolerance = 0;
        desk.workspace().write([&] { desk.workspace().configs().add(config, desk.act()); });
        desk.commitOnce();
        QVERIFY(readDay(desk.workspace(), {"wechat", kDay}, desk.now())
                    .obstacleToComparing()
                    .contains("still being applied"));
        Backup::make(desk.workspace(), desk.filePath("backup"), desk.act());
        QCOMPARE(Backup::restore(desk.filePath("backup"), desk.filePath("restored"), desk.act()).keys, 9);

        desk.step();
        QCOMPARE(desk.summary().verdicts[Verdict::Mismatch], 9);
        QCOMPARE(readDay(desk.workspace(), {"wechat", kDay}, desk.now()).obstacleToComparing(), "");
    }

    void theWorkspaceVerifiesAfterEveryStep_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= amountFrom("FENHAO_SEEDS", 8); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    /// Records, further changes and restarts all come in the middle of a change.
    void theWorkspaceVerifiesAfterEveryStep()
    {
        QFETCH(const int, seed);
        std::mt19937_64 random(static_cast<std::uint64_t>(seed));
        SteppedWorkspace stepped("{}", 5, seed % 2 == 0 ? 0 : 1000);
        Workspace &workspace = stepped.workspace();
        for (int order = 0; order < 40; ++order)
            stepped.writeOurs(borderline(random));
        int stepsWithLag = 0;
        for (int turn = 0; turn < 60; ++turn) {
            if (turn % 6 == 1) {
                Config config = workspace.configs().latest();
                changeAtRandom(wechatIn(config), random);
                const auto firstDay =
                    random() % 3 == 0 ? std::nullopt : std::optional(kDay - std::chrono::days(random() % 4));
                workspace.write([&] { workspace.configs().add(config, stepped.act(), firstDay); });
            }
            if (random() % 2 == 0)
                stepped.writeOurs(borderline(random));
            if (random() % 10 == 0)
                stepped.close();
            stepped.commitOnce();
            stepsWithLag += workspace.amending().lags().empty() ? 0 : 1;
            QCOMPARE(stepped.faults(), QStringList());
        }
        QCOMPARE_GT(stepsWithLag, 5);
        stepped.step();
        QVERIFY(workspace.configs().followed() == workspace.configs().latest());
        QCOMPARE(stepped.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestRuleChanges)
#include "tst_rulechanges.moc"
