#include "tst_eventtime.moc"
#include "core/engine/decisions.h"
#include "core/wording/alerttext.h"
#include "tests/support/steppedworkspace.h"

#include <QDir>
#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::Bench;
using test::kStart;
using test::ours;
using test::theirs;

namespace {

QString order(std::int64_t number)
{
    return QStringLiteral("payment_no=N%1").arg(number);
}

/// P1, which the channel never sends, has just gone overdue.
void makeOverdue(Bench &bench)
{
    bench.writeOurs(ours());
    while (bench.step(), bench.key().stage == Stage::Waiting && bench.now() < kStart + 1h)
        bench.trade(30s);
}

/// Goes on as Bench::trade() does. Each `every`, we also take an order whose callback comes `lag` later, by a second
/// feed of the channel's side. The feed `ours` stands in for that, as a record names its own side.
void tradeByTwoFeeds(Bench &bench, Duration length, Duration every, Duration lag)
{
    for (const Instant end = bench.now() + length; bench.now() < end; bench.trade(30s)) {
        const Duration age = bench.now() - kStart;
        if (age % every != 0s)
            continue;
        bench.writeOurs(ours(order(age.count()), bench.now()));
        if (age < lag)
            bench.writeOurs(ours(order((age - lag).count()), bench.now() - lag));
        bench.writeOurs(theirs(order((age - lag).count()), bench.now() - lag));
    }
}

QStringList alertsAboutFeeds(Bench &bench)
{
    QStringList texts;
    for (const Alert &alert : bench.workspace().alerts().standing()) {
        if (!alert.feed.empty())
            texts << AlertText::of(alert, bench.workspace().configs().latest(), bench.now());
    }
    return texts;
}

} // namespace

class TestEventTime : public QObject
{
    Q_OBJECT

private slots:
    void aKeyWaitsClimbsTheLadderAndBecomesOneCase()
    {
        Bench bench(Bench::withSources());
        makeOverdue(bench);
        QVERIFY(bench.now() > kStart + 10min && bench.now() < kStart + 12min);
        std::size_t attempts = 0;
        for (const Duration delay : {1min, 5min, 30min}) {
            bench.trade(delay - 30s);
            QCOMPARE(bench.key().stage, Stage::Rechecking);
            QCOMPARE(bench.asked.size(), attempts);
            bench.close();
            bench.trade(30s);
            QCOMPARE(bench.asked.size(), ++attempts);
        }
        QCOMPARE(bench.asked.back().side, Side::Channel);
        QCOMPARE(bench.key().stage, Stage::Suspected);
        bench.trade(5min);
        QCOMPARE(bench.cases().size(), 1U);
        QCOMPARE(bench.cases().at(0).basis, Answer::Absent);
    }

    void aFoundAnswerIsAnEvent()
    {
        Bench bench(Bench::withSources());
        makeOverdue(bench);
        bench.answer = [](const Question &) {
            return Reply{.answer = Answer::Found, .body = theirs("status=pending")};
        };
        bench.trade(1min);
        QCOMPARE(bench.key().progress.attempts, 1);
        bench.answer = [](const Question &) {
            return Reply{.answer = Answer::Found, .body = theirs("side= channel=")};
        };
        bench.trade(5min);
        QCOMPARE(bench.key().outcome.verdict, Verdict::Matched);
        QCOMPARE(bench.summary().late, 1);
        QCOMPARE(bench.faults(), QStringList());
    }

    void aThrottledRecheckUsesNoAttempt()
    {
        Bench bench(Bench::withSources());
        makeOverdue(bench);
        bench.answer = [](const Question &) { return Reply{.answer = Answer::Unknown, .detail = "HTTP 429"}; };
        bench.trade(60min);
        QCOMPARE(bench.asked.size(), 60U);
        QCOMPARE(bench.key().progress.attempts, 0);
        QCOMPARE(bench.cases().size(), 0U);

        bench.trade(1min);
        QCOMPARE(bench.cases().at(0).basis, Answer::Unknown);
    }

    void withNoSourceTheDelaysAreWaitedOut()
    {
        Bench bench;
        makeOverdue(bench);
        bench.trade(35min);
        QCOMPARE(bench.cases().size(), 0U);
        bench.trade(1min);
        QCOMPARE(bench.cases().at(0).basis, Answer::NotAsked);
    }

    void theLargestAmountIsAskedFirstAndBothSidesOfADisagreement()
    {
        Bench bench(Bench::withSources(R"(, "per_second": 1, "delays_s": [30])"));
        bench.writeOurs(ours("payment_no=A amount=5") + ours("payment_no=B amount=500") +
                        ours("payment_no=C amount=50"));
        bench.writeTheirs(theirs("payment_no=C amount=10"));
        bench.trade(13min);
        std::string sequence;
        for (const Question &question : bench.asked)
            sequence += question.key.paymentNo;
        QCOMPARE(sequence, "BCCA");
    }

    void askingByHandUsesNoAttempt()
    {
        Bench bench(Bench::withSources());
        makeOverdue(bench);
        bench.workspace().write([&] {
            decisions::recheckNow(bench.workspace(), bench.key().key, {"li.na", bench.now()});
        });
        bench.step();
        QCOMPARE(bench.asked.size(), 1U);
        QCOMPARE(bench.key().progress.attempts, 0);
    }

    void aChannelTenMinutesLateOpensNoCase()
    {
        // By the wall clock, every one of these orders would be a case long before its callback came.
        Bench bench(R"({"ttl_s": 120, "recheck": {"delays_s": [1]}})");
        bench.trade(5min);
        for (int tick = 0; tick < 240; ++tick) {
            bench.writeOurs(ours(order(tick), bench.now()));
            if (tick >= 60)
                bench.writeTheirs(theirs(order(tick - 60), bench.now() - 10min));
            bench.step(10s);
            QCOMPARE(bench.summary().keys().differing, 0);
        }
        QCOMPARE(bench.summary().stages[Stage::Waiting], 60);
        QCOMPARE(bench.cases().size(), 0U);
    }

    void aNightsBacklogOpensNoCase()
    {
        Bench bench(R"({"recheck": {"delays_s": [0]}})", 100);
        bench.writeOurs(ours());
        bench.trade(2min);
        bench.close();

        // One callback in fifty trails its order by two hours, and P1's by the whole night.
        constexpr int kOrders = 20'000;
        const Instant dusk = bench.now();
        std::string ourLines;
        std::string theirLines;
        for (int i = 0; i < kOrders + 3600; ++i) {
            if (i < kOrders)
                ourLines += ours(order(i), dusk + i * 2s);
            const int paid = i % 50 == 0 ? i - 3600 : i;
            if (paid >= 0 && paid < kOrders)
                theirLines += theirs(order(paid), dusk + paid * 2s);
        }
        bench.writeOurs(ourLines);
        bench.writeTheirs(theirLines + theirs());
        bench.step(14h);
        bench.step(1s);
        QCOMPARE(bench.cases().size(), 0U);
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], kOrders + 5);
        QVERIFY(bench.summary().late < kOrders / 10);
    }

    void oneWronglyDatedEventMovesNoWatermark()
    {
        Bench bench;
        bench.trade(5min);
        bench.writeOurs(ours({}, bench.now()));
        bench.close();
        for (int repeat = 0; repeat < 5; ++repeat)
            bench.writeTheirs(theirs("payment_no=X", kStart + 2h));
        bench.step(3h);
        QCOMPARE(bench.key().stage, Stage::Waiting);
    }

    void aSilenceRaisesOneAlertAndWithNoSourceKeysKeepWaiting()
    {
        Bench bench;
        bench.trade(2min);
        for (int minute = 0; minute < 90; ++minute) {
            bench.writeOurs(ours(order(minute), bench.now()));
            bench.step(1min);
        }
        QCOMPARE(bench.workspace().alerts().standing().size(), 1U);
        QCOMPARE(bench.summary().stages[Stage::Waiting], 90);
        bench.writeTheirs(theirs(order(0), kStart + 2min));
        bench.step(1s);
        QCOMPARE(bench.workspace().alerts().standing().size(), 0U);
    }

    void casesFromASilenceFormOneIncident()
    {
        Bench bench(Bench::withSources(R"(, "delays_s": [60])"));
        bench.writeOurs(ours("payment_no=A") + ours("payment_no=B"));
        for (int minute = 0; minute < 14; ++minute)
            bench.step(1min);
        const std::vector<CaseRow> cases = bench.cases();
        QCOMPARE(cases.size(), 2U);
        QVERIFY(cases[0].incident && cases[0].incident == cases[1].incident);
    }

    void aFailingOrPausedFeedHoldsTheWatermark_data()
    {
        QTest::addColumn<bool>("paused");
        QTest::newRow("failing") << false;
        QTest::newRow("paused") << true;
    }

    void aFailingOrPausedFeedHoldsTheWatermark()
    {
        QFETCH(bool, paused);
        Bench bench(Bench::withSources());
        bench.trade(2min);
        if (paused)
            bench.workspace().write([&] {
                decisions::setFeedPaused(bench.workspace(), "theirs", true, {"li.na", bench.now()});
            });
        else
            QVERIFY(QFile::remove(bench.feedPath(Side::Channel)) && QDir().mkdir(bench.feedPath(Side::Channel)));
        bench.writeOurs(ours({}, bench.now()));
        for (int hour = 0; hour < 3; ++hour)
            bench.step(1h);
        QCOMPARE(bench.key().stage, Stage::Waiting);
    }

    void noCaseOpensWhileTheAwaitedFeedIsFailing()
    {
        Bench bench(Bench::withSources());
        makeOverdue(bench);
        QVERIFY(QFile::remove(bench.feedPath(Side::Channel)) && QDir().mkdir(bench.feedPath(Side::Channel)));
        for (int hour = 0; hour < 5; ++hour)
            bench.step(1h);
        QCOMPARE(bench.asked.size(), 2U);
        QCOMPARE(bench.key().stage, Stage::Rechecking);
    }

    void aSideWaitsForItsSlowestFeed_data()
    {
        QTest::addColumn<int>("everySeconds");
        QTest::newRow("a busy one") << 30;
        QTest::newRow("one that is quiet for longer than the TTL") << 900;
    }

    void aSideWaitsForItsSlowestFeed()
    {
        QFETCH(int, everySeconds);
        const std::chrono::seconds every(everySeconds);
        Bench bench;
        bench.writeOurs(ours());
        tradeByTwoFeeds(bench, 55min, every, 1h);
        bench.close();
        tradeByTwoFeeds(bench, 10min, every, 1h);
        QCOMPARE(bench.cases().size(), 0U);
        QCOMPARE(alertsAboutFeeds(bench).size(), 1);
        QVERIFY2(alertsAboutFeeds(bench).front().startsWith("Feed “ours” is "),
                 qPrintable(alertsAboutFeeds(bench).front()));

        // What the slow feed has passed is lost after all.
        tradeByTwoFeeds(bench, 60min, every, 1h);
        QCOMPARE(bench.key().stage, Stage::Suspected);
        QCOMPARE(bench.cases().size(), 1U);
    }

    void aFeedThatDeliversOnceAnHourIsWaitedFor()
    {
        Bench bench;
        int number = 0;
        for (int hour = 0; hour < 4; ++hour) {
            std::string callbacks;
            for (int count = 0; count < 12; ++count) {
                // Until it has come twice, nothing says that it will come again.
                bench.writeOurs(ours(order(++number) + (hour < 2 ? " status=closed" : ""), bench.now()));
                callbacks += theirs(order(number) + (hour < 2 ? " status=closed" : ""), bench.now());
                bench.trade(5min);
            }
            QCOMPARE(bench.summary().stages[Stage::Rechecking] + bench.summary().stages[Stage::Suspected], 0);
            bench.writeOurs(callbacks);
        }
    }

    void aFeedThatIsQuietButPromptHoldsNothing()
    {
        Bench bench;
        tradeByTwoFeeds(bench, 61min, 20min, 0min);
        bench.writeOurs(ours({}, bench.now()));
        tradeByTwoFeeds(bench, 12min, 20min, 0min);
        QCOMPARE(bench.key().stage, Stage::Rechecking);
        QCOMPARE(bench.workspace().database().value<int>("SELECT count(*) FROM alerts WHERE feed <> ''"), 0);
    }

    void aBacklogThatEndsAnHourAgoIsBehindOnlyIfItsFeedIsBusy_data()
    {
        QTest::addColumn<int>("everyMinutes");
        QTest::addColumn<int>("alerts");
        QTest::newRow("busy") << 1 << 1;
        QTest::newRow("quiet") << 30 << 0;
    }

    void aBacklogThatEndsAnHourAgoIsBehindOnlyIfItsFeedIsBusy()
    {
        QFETCH(int, everyMinutes);
        QFETCH(int, alerts);
        Bench bench;
        for (int minute = 0; minute <= 180; ++minute) {
            const Instant time = kStart + std::chrono::minutes(minute);
            bench.writeOurs(ours(order(minute), time));
            if (minute % everyMinutes == 0 && minute <= 120)
                bench.writeOurs(theirs(order(minute), time));
            else if (minute != 150)
                bench.writeTheirs(theirs(order(minute), time));
        }
        bench.step(3h);
        bench.trade(1min);
        QCOMPARE(bench.key("N150").stage, Stage::Waiting);
        QCOMPARE(alertsAboutFeeds(bench).size(), alerts);
        bench.trade(10min);
        QCOMPARE(bench.key("N150").stage, Stage::Rechecking);
    }

    void aSlowFeedThatStopsIsLetGo()
    {
        Bench bench;
        bench.writeOurs(ours());
        tradeByTwoFeeds(bench, 20min, 30s, 1h);
        QCOMPARE(bench.key().stage, Stage::Waiting);
        bench.trade(11min);
        QCOMPARE(bench.key().stage, Stage::Rechecking);
        QCOMPARE(alertsAboutFeeds(bench), QStringList());
    }

    void noCaseOpensOnceAFeedIsKnownToBeBehind()
    {
        Bench bench;
        makeOverdue(bench);
        tradeByTwoFeeds(bench, 45min, 30s, 1h);
        QCOMPARE(bench.key().stage, Stage::Rechecking);
    }

    void watermarksThatNameTheirFeedsAloneAreRead()
    {
        Bench bench;
        bench.trade(2min);
        bench.close();
        bench.workspace().write(
            [&] { bench.workspace().database().run("UPDATE watermarks SET feeds = json_array('ours', 'theirs')"); });
        QVERIFY(bench.workspace().watermarks().all().at(0).feeds.contains("theirs"));
        makeOverdue(bench);
        QVERIFY(bench.now() < kStart + 12min);
    }

    void aClockThatComesBackStrandsNothing_data()
    {
        QTest::addColumn<bool>("restarts");
        QTest::addColumn<bool>("asks");
        QTest::newRow("while running") << false << false;
        QTest::newRow("while running, with sources") << false << true;
        QTest::newRow("across a restart") << true << false;
        QTest::newRow("across a restart, with sources") << true << true;
    }

    void aClockThatComesBackStrandsNothing()
    {
        QFETCH(bool, restarts);
        QFETCH(bool, asks);
        Bench bench(asks ? Bench::withSources() : "{}");
        makeOverdue(bench);
        bench.step(24h);
        // The shop goes by the same clock.
        bench.writeOurs(ours("payment_no=AHEAD", bench.now()));
        bench.trade(2min);
        if (restarts)
            bench.close();
        bench.step(-24h);
        bench.writeOurs(ours("payment_no=AFTER", bench.now()));
        bench.trade(5min);
        QCOMPARE(bench.key("AFTER").stage, Stage::Waiting);
        bench.trade(45min);
        for (const char *number : {"P1", "AHEAD", "AFTER"})
            QCOMPARE(bench.key(number).stage, Stage::Suspected);
    }

    void aSilenceGoesByTheClockThatCameBack()
    {
        const auto silences = [](Bench &bench) {
            return std::ranges::count(bench.workspace().alerts().standing(), AlertKind::Silence, &Alert::kind);
        };
        Bench bench;
        bench.trade(2min);
        bench.close();
        bench.step(24h);
        bench.trade(1min);
        bench.step(11min);
        QCOMPARE(silences(bench), 2);
        bench.step(-24h);
        bench.trade(1min);
        QCOMPARE(silences(bench), 0);
        bench.step(11min);
        QCOMPARE(silences(bench), 2);
    }

    void anUnconfirmedOrderIsAskedAboutOnce()
    {
        Bench bench(Bench::withSources());
        bench.answer = [](const Question &question) {
            return question.key.paymentNo == "LOST" ? Reply{.answer = Answer::Found, .body = theirs("payment_no=LOST")}
                                                    : Reply{.answer = Answer::Absent};
        };
        bench.writeOurs(ours("status=pending") + ours("status=pending payment_no=LOST"));
        bench.trade(60min);
        QCOMPARE(bench.workspace().rechecks().about({"wechat", "P1", ""}).size(), 1U);
        QCOMPARE(bench.summary().unconfirmed, 1);
        QCOMPARE(bench.cases().size(), 1U);
        QCOMPARE(bench.cases().at(0).verdict, Verdict::MissingBusiness);
    }
};

QTEST_GUILESS_MAIN(TestEventTime)
