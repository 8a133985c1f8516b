#include "tests/support/feeders.h"

using namespace fenhao;
using namespace fenhao::test;

class TestRedisTier : public QObject
{
    Q_OBJECT

private slots:
    void whateverBefallsRedisChangesNoVerdict_data()
    {
        QTest::addColumn<QByteArray>("mishap");
        const auto eachCopy = [](const QByteArray &lua) {
            return "EVAL \"local keys = redis.call('keys', '*') for i, key in ipairs(keys) do " + lua + " end\" 0";
        };
        QTest::newRow("nothing") << QByteArray("PING");
        QTest::newRow("flushed") << QByteArray("FLUSHALL");
        QTest::newRow("evicting") << QByteArray("CONFIG SET maxmemory-policy allkeys-random maxmemory 1100kb");
        QTest::newRow("full") << QByteArray("CONFIG SET maxmemory 1");
        QTest::newRow("frozen") << QByteArray("CLIENT PAUSE 3000");
        QTest::newRow("damaged") << eachCopy("redis.call('setrange', key, 48, 'xx')");
        QTest::newRow("mixed up") << eachCopy("redis.call('set', key, redis.call('get', keys[1]))");
        QTest::newRow("killed") << QByteArray();
    }

    void whateverBefallsRedisChangesNoVerdict()
    {
        QFETCH(QByteArray, mishap);
        static const Lines day = generateDay(3000);
        static const QStringList expected = LiveWorkspace::outcomeOf(day);
        PerSide<Lines> sides;
        for (const std::string &line : day)
            sides[line.find("business") == std::string::npos ? Side::Channel : Side::Business].push_back(line);

        RedisServer redis;
        LiveWorkspace live(merged(LiveWorkspace::withFeed({{"path", "day.jsonl"}}),
                                  {{"pool", {{"memory_entries", 50}, {"redis", redis.settings()}}}}));
        overwrite(live.filePath("day.jsonl"), joined(sides[Side::Business]));
        live.start();
        QTRY_VERIFY_WITH_TIMEOUT(redis.run("DBSIZE\n").toInt() > 2500, 90'000);
        EVENTUALLY(live.records(), std::ssize(sides[Side::Business]));
        if (mishap.isEmpty())
            redis.kill();
        else
            QVERIFY(!redis.run(mishap + '\n').startsWith("ERR"));
        appendTo(live.filePath("day.jsonl"), joined(sides[Side::Channel]));
        EVENTUALLY(live.records(), std::ssize(day));
        QCOMPARE(live.outcome(), expected);

        if (mishap == "PING") // the copies were taken back, and dropped
            QTRY_VERIFY_WITH_TIMEOUT(redis.run("DBSIZE\n").toInt() < 1000, 90'000);
        if (mishap.isEmpty()) {
            EVENTUALLY(live.alerts().count("redis_down"), 1);
            redis.start();
            EVENTUALLY(live.alerts().count("redis_down"), 0);
        }
    }
};

QTEST_GUILESS_MAIN(TestRedisTier)
#include "tst_redistier.moc"
