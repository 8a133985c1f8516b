#include "core/engine/decisions.h"
#include "core/wording/alerttext.h"
#include "tests/support/steppedworkspace.h"

#include <QDir>
#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::kStart;
using test::ours;
using test::SteppedWorkspace;
using test::theirs;

namespace {

QString order(std::int64_t number)
{
    return QStringLiteral("payment_no=N%1").arg(number);
}

/// P1, which the channel never sends, has just gone overdue.
void makeOverdue(SteppedWorkspace &stepped)
{
    stepped.writeOurs(ours());
    while (stepped.step(), stepped.key().stage == Stage::Waiting && stepped.now() < kStart + 1h)
        stepped.trade(30s);
}

/// Goes on as SteppedWorkspace::trade() does. Each `every`, we also take an order whose callback comes `lag` later, by
/// a second feed of the channel's side. The feed `ours` stands in for that, as a record names its own side.
void tradeByTwoFeeds(SteppedWorkspace &stepped, Duration length, Duration every, Duration lag)
{
    for (const Instant end = stepped.now() + length; stepped.now() < end; stepped.trade(30s)) {
        const Duration age = stepped.now() - kStart;
        if (age % every != 0s)
            continue;
        stepped.writeOurs(ours(order(age.count()), stepped.now()));
        if (age < lag)
            stepped.writeOurs(ours(order((age - lag).count()), stepped.now() - lag));
        stepped.writeOurs(theirs(order((age - lag).count()), stepped.now() - lag));
    }
}

QStringList alertsAboutFeeds(SteppedWorkspace &stepped)
{
    QStringList texts;
    for (const Alert &alert : stepped.workspace().alerts().standing()) {
        if (!alert.feed.empty())
            texts << AlertText::of(alert, stepped.workspace().configs().latest(), stepped.now());
    }
    return texts;
}

/// Puts a folder in the file's place. Under Wine a deleted file keeps its name while it is open, so it is moved first.
void makeUnreadable(const QString &path)
{
    const QTemporaryDir elsewhere;
    QVERIFY(QFile::rename(path, elsewhere.filePath("away")) && QDir().mkdir(path));
}

} // namespace

class TestEventTime : public QObject
{
    Q_OBJECT

private slots:
    void aKeyWaitsClimbsTheLadderAndBecomesOneCase()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        makeOverdue(stepped);
        QVERIFY(stepped.now() > kStart + 10min && stepped.now() < kStart + 12min);
        std::size_t attempts = 0;
        for (const Duration delay : {1min, 5min, 30min}) {
            stepped.trade(delay - 30s);
            QCOMPARE(stepped.key().stage, Stage::Rechecking);
            QCOMPARE(stepped.asked.size(), attempts);
            stepped.close();
            stepped.trade(30s);
            QCOMPARE(stepped.asked.size(), ++attempts);
        }
        QCOMPARE(stepped.asked.back().side, Side::Channel);
        QCOMPARE(stepped.key().stage, Stage::Suspected);
        stepped.trade(5min);
        QCOMPARE(stepped.cases().size(), 1U);
        QCOMPARE(stepped.cases().at(0).basis, Answer::Absent);
    }

    void aFoundAnswerIsAnEvent()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        makeOverdue(stepped);
        stepped.answer = [](const Question &) {
            return Reply{.answer = Answer::Found, .body = theirs("status=pending")};
        };
        stepped.trade(1min);
        QCOMPARE(stepped.key().progress.attempts, 1);
        stepped.answer = [](const Question &) {
            return Reply{.answer = Answer::Found, .body = theirs("side= channel=")};
        };
        stepped.trade(5min);
        QCOMPARE(stepped.key().outcome.verdict, Verdict::Matched);
        QCOMPARE(stepped.summary().late, 1);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aThrottledRecheckUsesNoAttempt()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        makeOverdue(stepped);
        stepped.answer = [](const Question &) { return Reply{.answer = Answer::Unknown, .detail = "HTTP 429"}; };
        stepped.trade(60min);
        QCOMPARE(stepped.asked.size(), 60U);
        QCOMPARE(stepped.key().progress.attempts, 0);
        QCOMPARE(stepped.cases().size(), 0U);

        stepped.trade(1min);
        QCOMPARE(stepped.cases().at(0).basis, Answer::Unknown);
    }

    void withNoSourceTheDelaysAreWaitedOut()
    {
        SteppedWorkspace stepped;
        makeOverdue(stepped);
        stepped.trade(35min);
        QCOMPARE(stepped.cases().size(), 0U);
        stepped.trade(1min);
        QCOMPARE(stepped.cases().at(0).basis, Answer::NotAsked);
    }

    void theLargestAmountIsAskedFirstAndBothSidesOfADisagreement()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources(R"(, "per_second": 1, "delays_s": [30])"));
        stepped.writeOurs(ours("payment_no=A amount=5") + ours("payment_no=B amount=500") +
                          ours("payment_no=C amount=50"));
        stepped.writeTheirs(theirs("payment_no=C amount=10"));
        stepped.trade(13min);
        std::string sequence;
        for (const Question &question : stepped.asked)
            sequence += question.key.paymentNo;
        QCOMPARE(sequence, "BCCA");
    }

    void askingByHandUsesNoAttempt()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        makeOverdue(stepped);
        stepped.workspace().write([&] {
            decisions::recheckNow(stepped.workspace(), stepped.key().key, {"li.na", stepped.now()});
        });
        stepped.step();
        QCOMPARE(stepped.asked.size(), 1U);
        QCOMPARE(stepped.key().progress.attempts, 0);
    }

    void aChannelTenMinutesLateOpensNoCase()
    {
        // By the wall clock, every one of these orders would be a case long before its callback came.
        SteppedWorkspace stepped(R"({"ttl_s": 120, "recheck": {"delays_s": [1]}})");
        stepped.trade(5min);
        for (int tick = 0; tick < 240; ++tick) {
            stepped.writeOurs(ours(order(tick), stepped.now()));
            if (tick >= 60)
                stepped.writeTheirs(theirs(order(tick - 60), stepped.now() - 10min));
            stepped.step(10s);
            QCOMPARE(stepped.summary().keys().differing, 0);
        }
        QCOMPARE(stepped.summary().stages[Stage::Waiting], 60);
        QCOMPARE(stepped.cases().size(), 0U);
    }

    void aNightsBacklogOpensNoCase()
    {
        SteppedWorkspace stepped(R"({"recheck": {"delays_s": [0]}})", 100);
        stepped.writeOurs(ours());
        stepped.trade(2min);
        stepped.close();

        // One callback in fifty trails its order by two hours, and P1's by the whole night.
        constexpr int kOrders = 20'000;
        const Instant dusk = stepped.now();
        std::string ourLines;
        std::string theirLines;
        for (int i = 0; i < kOrders + 3600; ++i) {
            if (i < kOrders)
                ourLines += ours(order(i), dusk + i * 2s);
            const int paid = i % 50 == 0 ? i - 3600 : i;
            if (paid >= 0 && paid < kOrders)
                theirLines += theirs(order(paid), dusk + paid * 2s);
        }
        stepped.writeOurs(ourLines);
        stepped.writeTheirs(theirLines + theirs());
        stepped.step(14h);
        stepped.step(1s);
        QCOMPARE(stepped.cases().size(), 0U);
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], kOrders + 5);
        QVERIFY(stepped.summary().late < kOrders / 10);
    }

    void oneWronglyDatedEventMovesNoWatermark()
    {
        SteppedWorkspace stepped;
        stepped.trade(5min);
        stepped.writeOurs(ours({}, stepped.now()));
        stepped.close();
        for (int repeat = 0; repeat < 5; ++repeat)
            stepped.writeTheirs(theirs("payment_no=X", kStart + 2h));
        stepped.step(3h);
        QCOMPARE(stepped.key().stage, Stage::Waiting);
    }

    void aSilenceRaisesOneAlertAndWithNoSourceKeysKeepWaiting()
    {
        SteppedWorkspace stepped;
        stepped.trade(2min);
        for (int minute = 0; minute < 90; ++minute) {
            stepped.writeOurs(ours(order(minute), stepped.now()));
            stepped.step(1min);
        }
        QCOMPARE(stepped.workspace().alerts().standing().size(), 1U);
        QCOMPARE(stepped.summary().stages[Stage::Waiting], 90);
        stepped.writeTheirs(theirs(order(0), kStart + 2min));
        stepped.step(1s);
        QCOMPARE(stepped.workspace().alerts().standing().size(), 0U);
    }

    void casesFromASilenceFormOneIncident()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources(R"(, "delays_s": [60])"));
        stepped.writeOurs(ours("payment_no=A") + ours("payment_no=B"));
        for (int minute = 0; minute < 14; ++minute)
            stepped.step(1min);
        const std::vector<CaseRow> cases = stepped.cases();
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
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        stepped.trade(2min);
        if (paused)
            stepped.workspace().write([&] {
                decisions::setFeedPaused(stepped.workspace(), "theirs", true, {"li.na", stepped.now()});
            });
        else
            makeUnreadable(stepped.feedPath(Side::Channel));
        stepped.writeOurs(ours({}, stepped.now()));
        for (int hour = 0; hour < 3; ++hour)
            stepped.step(1h);
        QCOMPARE(stepped.key().stage, Stage::Waiting);
    }

    void noCaseOpensWhileTheAwaitedFeedIsFailing()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        makeOverdue(stepped);
        makeUnreadable(stepped.feedPath(Side::Channel));
        for (int hour = 0; hour < 5; ++hour)
            stepped.step(1h);
        QCOMPARE(stepped.asked.size(), 2U);
        QCOMPARE(stepped.key().stage, Stage::Rechecking);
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
        SteppedWorkspace stepped;
        stepped.writeOurs(ours());
        tradeByTwoFeeds(stepped, 55min, every, 1h);
        stepped.close();
        tradeByTwoFeeds(stepped, 10min, every, 1h);
        QCOMPARE(stepped.cases().size(), 0U);
        QCOMPARE(alertsAboutFeeds(stepped).size(), 1);
        QVERIFY2(alertsAboutFeeds(stepped).front().startsWith("Feed “ours” is "),
                 qPrintable(alertsAboutFeeds(stepped).front()));

        // What the slow feed has passed is lost after all.
        tradeByTwoFeeds(stepped, 60min, every, 1h);
        QCOMPARE(stepped.key().stage, Stage::Suspected);
        QCOMPARE(stepped.cases().size(), 1U);
    }

    void aFeedThatDeliversOnceAnHourIsWaitedFor()
    {
        SteppedWorkspace stepped;
        int number = 0;
        for (int hour = 0; hour < 4; ++hour) {
            std::string callbacks;
            for (int count = 0; count < 12; ++count) {
                // Until it has come twice, nothing says that it will come again.
                stepped.writeOurs(ours(order(++number) + (hour < 2 ? " status=closed" : ""), stepped.now()));
                callbacks += theirs(order(number) + (hour < 2 ? " status=closed" : ""), stepped.now());
                stepped.trade(5min);
            }
            QCOMPARE(stepped.summary().stages[Stage::Rechecking] + stepped.summary().stages[Stage::Suspected], 0);
            stepped.writeOurs(callbacks);
        }
    }

    void aFeedThatIsQuietButPromptHoldsNothing()
    {
        SteppedWorkspace stepped;
        tradeByTwoFeeds(stepped, 61min, 20min, 0min);
        stepped.writeOurs(ours({}, stepped.now()));
        tradeByTwoFeeds(stepped, 12min, 20min, 0min);
        QCOMPARE(stepped.key().stage, Stage::Rechecking);
        QCOMPARE(stepped.workspace().database().value<int>("SELECT count(*) FROM alerts WHERE feed <> ''"), 0);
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
        SteppedWorkspace stepped;
        for (int minute = 0; minute <= 180; ++minute) {
            const Instant time = kStart + std::chrono::minutes(minute);
            stepped.writeOurs(ours(order(minute), time));
            if (minute % everyMinutes == 0 && minute <= 120)
                stepped.writeOurs(theirs(order(minute), time));
            else if (minute != 150)
                stepped.writeTheirs(theirs(order(minute), time));
        }
        stepped.step(3h);
        stepped.trade(1min);
        QCOMPARE(stepped.key("N150").stage, Stage::Waiting);
        QCOMPARE(alertsAboutFeeds(stepped).size(), alerts);
        stepped.trade(10min);
        QCOMPARE(stepped.key("N150").stage, Stage::Rechecking);
    }

    void aSlowFeedThatStopsIsLetGo()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours());
        tradeByTwoFeeds(stepped, 20min, 30s, 1h);
        QCOMPARE(stepped.key().stage, Stage::Waiting);
        stepped.trade(11min);
        QCOMPARE(stepped.key().stage, Stage::Rechecking);
        QCOMPARE(alertsAboutFeeds(stepped), QStringList());
    }

    void noCaseOpensOnceAFeedIsKnownToBeBehind()
    {
        SteppedWorkspace stepped;
        makeOverdue(stepped);
        tradeByTwoFeeds(stepped, 45min, 30s, 1h);
        QCOMPARE(stepped.key().stage, Stage::Rechecking);
    }

    void watermarksThatNameTheirFeedsAloneAreRead()
    {
        SteppedWorkspace stepped;
        stepped.trade(2min);
        stepped.close();
        stepped.workspace().write(
            [&] { stepped.workspace().database().run("UPDATE watermarks SET feeds = json_array('ours', 'theirs')"); });
        QVERIFY(stepped.workspace().watermarks().all().at(0).feeds.contains("theirs"));
        makeOverdue(stepped);
        QVERIFY(stepped.now() < kStart + 12min);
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
        SteppedWorkspace stepped(asks ? SteppedWorkspace::withSources() : "{}");
        makeOverdue(stepped);
        stepped.step(24h);
        // The shop goes by the same clock.
        stepped.writeOurs(ours("payment_no=AHEAD", stepped.now()));
        stepped.trade(2min);
        if (restarts)
            stepped.close();
        stepped.step(-24h);
        stepped.writeOurs(ours("payment_no=AFTER", stepped.now()));
        stepped.trade(5min);
        QCOMPARE(stepped.key("AFTER").stage, Stage::Waiting);
        stepped.trade(45min);
        for (const char *number : {"P1", "AHEAD", "AFTER"})
            QCOMPARE(stepped.key(number).stage, Stage::Suspected);
    }

    void aSilenceGoesByTheClockThatCameBack()
    {
        const auto silences = [](SteppedWorkspace &stepped) {
            return std::ranges::count(stepped.workspace().alerts().standing(), AlertKind::Silence, &Alert::kind);
        };
        SteppedWorkspace stepped;
        stepped.trade(2min);
        stepped.close();
        stepped.step(24h);
        stepped.trade(1min);
        stepped.step(11min);
        QCOMPARE(silences(stepped), 2);
        stepped.step(-24h);
        stepped.trade(1min);
        QCOMPARE(silences(stepped), 0);
        stepped.step(11min);
        QCOMPARE(silences(stepped), 2);
    }

    void anUnconfirmedOrderIsAskedAboutOnce()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        stepped.answer = [](const Question &question) {
            return question.key.paymentNo == "LOST" ? Reply{.answer = Answer::Found, .body = theirs("payment_no=LOST")}
                                                    : Reply{.answer = Answer::Absent};
        };
        stepped.writeOurs(ours("status=pending") + ours("status=pending payment_no=LOST"));
        stepped.trade(60min);
        QCOMPARE(stepped.workspace().rechecks().about({"wechat", "P1", ""}).size(), 1U);
        QCOMPARE(stepped.summary().unconfirmed, 1);
        QCOMPARE(stepped.cases().size(), 1U);
        QCOMPARE(stepped.cases().at(0).verdict, Verdict::MissingBusiness);
    }
};

QTEST_GUILESS_MAIN(TestEventTime)
#include "tst_eventtime.moc"
