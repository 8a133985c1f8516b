#include "core/api/facets/admin.h"
#include "core/api/facets/reports.h"
#include "core/feeds/intake.h"
#include "core/lookups/source.h"
#include "tests/core/feeds/reading.h"
#include "tests/support/steppedworkspace.h"

#include <QHostAddress>
#include <QTcpSocket>

#include <librdkafka/rdkafka.h>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::string_literals;

namespace {

constexpr std::size_t kMiB = std::size_t{1024} * 1024;

QByteArray gzipped(const std::string &text)
{
    return runProgram("gzip", {}, QByteArray::fromStdString(text));
}

} // namespace

/// What feeds send that is not a few plain lines.
class TestFeedInput : public QObject
{
    Q_OBJECT

private slots:
    void jsonIsReadInsideARegistrysFrameAndOtherFormatsAreNamed()
    {
        const std::string frame = "\0\0\0\0\x2A"s;
        const Lines json = numbered(1, 3);
        KafkaCluster cluster(1);
        cluster.send({frame + "\x04P4\x0Esuccess", frame + json[0], '\1' + std::string(16, '\x7B') + json[1],
                      "\3\0"s + std::string(16, 'u') + json[2], frame + "\0\x0A\x02P5"s});
        LiveWorkspace live(LiveWorkspace::withFeed(cluster.settings()));
        live.runUntilIdle();
        QCOMPARE(live.status().summary.counts, (RecordCounts{5, 0, 2}));
        QCOMPARE(valueOrThrow(live.workbench().ask(call::Verify{}).result()).faults, QStringList());
        const Config config = live.status().config;
        const FeedTrial trial = valueOrThrow(await(live.workbench().ask(call::TryFeed{config.feeds.front(), config})));
        QVERIFY(trial.rows.at(0).rejection.value_or(Rejection()).describe().contains("Avro or Protobuf"));
        QCOMPARE(Workspace(live.path())
                     .database()
                     .value<int>("SELECT count(*) FROM quarantine WHERE flaw = 'registry_binary'"),
                 2);
    }

    void aFailedScramLoginNamesTheLibraryThatCannotMakeIt()
    {
        const KafkaCluster cluster(1);
        qputenv("FENHAO_TEST_TOKEN", "open-sesame");
        const auto namesIt = [&cluster](const char *mechanism) {
            const Result<Reading> reading =
                Reading::tried(merged(cluster.settings(), {{"security", "sasl_plaintext"},
                                                           {"mechanism", mechanism},
                                                           {"user", "fenhao"},
                                                           {"password", "env:FENHAO_TEST_TOKEN"}}));
            return !reading && reading.error().text.contains("2.6.1");
        };
        QCOMPARE(namesIt("scram-sha-512"), rd_kafka_version() < 0x02060100);
        QVERIFY(!namesIt("plain"));
    }

    void anEncodedWebhookBodyIsDecodedOrRefused_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("status");
        const std::string text = joined(numbered(1, 3));
        const QByteArray packed = gzipped(text);
        const auto add = [](const char *name, const char *header, const QByteArray &body, int status) {
            QTest::newRow(name) << QByteArray(header) << body << status;
        };
        add("gzip", "Content-Encoding: GZip", packed, 200);
        add("gzip, unannounced", "Accept: */*", packed, 200);
        add("gzip in two members", "Content-Encoding: x-gzip", gzipped(text.substr(0, 50)) + gzipped(text.substr(50)),
            200);
        add("deflate", "Content-Encoding: deflate", qCompress(QByteArray::fromStdString(text)).mid(4), 200);
        add("identity", "Content-Encoding: identity", QByteArray::fromStdString(text), 200);
        add("cut off", "Content-Encoding: gzip", packed.chopped(4), 400);
        add("a wrong checksum", "Content-Encoding: gzip", packed.chopped(8) + "ABCD" + packed.right(4), 400);
        add("too large once unpacked", "Content-Encoding: gzip", gzipped(text + std::string(50 * kMiB, ' ')), 413);
        add("brotli", "Content-Encoding: br", "abc", 415);
        add("gzip twice", "Content-Encoding: gzip", gzipped(packed.toStdString()), 415);
        add("UTF-16", "Accept: */*", QByteArray("{\0\"\0a\0\"\0:\0\x31\0}\0", 14), 415);
        add("GBK", "Content-Type: application/json; charset=GBK", "[\n{\"a\": \"\xB5\xA5\"}\n]", 415);
    }

    void anEncodedWebhookBodyIsDecodedOrRefused()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, body);
        QFETCH(int, status);
        const Json feed = Feeder::of("webhook")->settings();
        LiveWorkspace live(LiveWorkspace::withFeed(feed));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Live);
        QTcpSocket sender;
        sender.connectToHost(QHostAddress::LocalHost, feed["listen"].get<quint16>());
        sender.write("POST / HTTP/1.1\r\nAuthorization: Bearer open-sesame\r\n" + header +
                     "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QTRY_VERIFY_WITH_TIMEOUT(sender.canReadLine(), 60'000);
        QCOMPARE(sender.readLine().mid(9, 3).toInt(), status);
        QCOMPARE(live.status().summary.counts, (RecordCounts{status == 200 ? 3 : 0, 0, 0}));
    }

    void anEncodedReplyIsNotReadAsText()
    {
        HttpStub stub;
        stub.response = {200, gzipped(joined(numbered(1, 3))).toStdString(),
                         "Content-Encoding: gzip\r\nContent-Type: text/event-stream\r\n"};
        for (const char *type : {"http", "sse"}) {
            const Result<Reading> reading = Reading::tried({{"type", type}, {"url", stub.base().toStdString()}});
            QVERIFY(!reading && reading.error().text.contains("gzip"));
        }
    }

    void aTimestampIsTheSameInstantInAnyServersZone_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::newRow("mysql") << "mysql";
        QTest::newRow("postgresql") << "postgresql";
    }

    void aTimestampIsTheSameInstantInAnyServersZone()
    {
        QFETCH(QString, driver);
        const bool mysql = driver == "mysql";
        const SqlServer server(driver);
        Lines lines;
        for (int number = 0; number < 300; ++number)
            lines.push_back(ours(QString("payment_no=P%1").arg(number), kStart + std::chrono::minutes(number)));
        server.run(eventsTable(driver) + insertEvents(lines, driver));
        if (mysql)
            server.run("SET time_zone = '+08:00'; ALTER TABLE events MODIFY time TIMESTAMP(3) NULL;");
        const Json feed = merged(server.settings(), {{"type", "sql"}, {"table", "events"}, {"cursor", "time"}});
        const Json source = merged(server.settings(),
                                   {{"type", "sql"}, {"query", "SELECT * FROM events WHERE payment_no = :payment_no"}});
        const Config config =
            valueOrThrow(parseConfig(dump({{"channels", {{"wechat", {{"recheck", {{"business", source}}}}}}}}), "/"));

        for (const char *zone : {"+00:00", "+08:00", "-03:30"}) {
            server.run(
                QString(mysql ? "SET GLOBAL time_zone = '%1';" : "ALTER DATABASE shop SET timezone = '%1';").arg(zone));
            const Reading reading = Reading::from(feed);
            QCOMPARE(reading.records.size(), lines.size());
            QCOMPARE(EventReader(config).read({reading.records.front()}, {}).value().time, kStart);
            QCOMPARE(Reading::from(feed, reading.position).records.size(), 101U);
            const SourceTrial trial = trySource(config.channel("wechat").recheck.sources[Side::Business].value(),
                                                {{"wechat", "P0", ""}, Side::Business, {}, kStart}, config);
            QCOMPARE(trial.event.value().time, kStart);
        }
    }

    void junkChannelsDoNotLockOutAConfiguredOne()
    {
        SteppedWorkspace stepped;
        std::string junk;
        for (std::size_t number = 0; number <= kMaxChannels; ++number)
            junk += ours(QString("channel=junk%1").arg(number));
        stepped.writeOurs(junk);
        stepped.step();
        stepped.close();
        stepped.writeOurs(ours());
        stepped.writeTheirs(theirs());
        stepped.step();
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1);
        QCOMPARE(stepped.summary().counts.quarantined, 1);
    }

    void longRecordsComeAFewAtATime_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"kafka", "redis", "sqlite"})
            QTest::newRow(kind) << kind;
    }

    void longRecordsComeAFewAtATime()
    {
        QFETCH(QString, kind);
        // The short ones come first, so that the link has no warning.
        constexpr std::size_t kShort = 600;
        constexpr std::size_t kLong = 80;
        Reading reading;
        if (kind == "kafka") { // the mock keeps five megabytes of each partition
            KafkaCluster cluster(16);
            cluster.send(Lines(kShort, "x"));
            cluster.send(Lines(kLong, std::string(kMiB / 2, 'x')));
            const auto link = Link::open(Reading::connectionOf(cluster.settings()), {});
            link->next();
            QTest::qWait(1500); // for the client to fetch ahead
            reading = Reading::of(*link);
        } else if (kind == "redis") {
            const RedisServer server;
            server.run("EVAL \"for i = 1, 680 do redis.call('XADD', 'events', '*', 'body', "
                       "string.rep('x', i > 600 and 524288 or 1)) end\" 0\n");
            reading = Reading::from(merged(server.settings(), {{"type", "redis"}, {"stream", "events"}}));
        } else { // the long rows all have one value of the cursor
            const SqlServer server("sqlite");
            server.run("CREATE TABLE events AS SELECT value AS id, min(value, 601) AS changed, "
                       "hex(zeroblob(iif(value > 600, 262144, 1))) AS note FROM generate_series(1, 680);");
            reading =
                Reading::from(merged(server.settings(), {{"type", "sql"}, {"table", "events"}, {"cursor", "changed"}}));
        }
        QCOMPARE(reading.records.size(), kShort + kLong);
        QVERIFY2(reading.largestDeliveryBytes <= 17 * kMiB, qPrintable(QString::number(reading.largestDeliveryBytes)));
    }

    void aPollIsBoundedByItsBytes()
    {
        const QTemporaryDir folder;
        IntakePlan plan;
        const std::string line = std::string(kMiB - 1, 'x') + '\n';
        plan.config.feeds = {
            {.name = "feed", .path = folder.filePath("feed"), .side = {}, .channel = {}, .required = {}}};
        plan.feeds.emplace_back().name = "feed";
        for (int count = 0; count < 12; ++count)
            appendTo(folder.filePath("feed"), line);
        Intake intake(plan);
        const FeedPoll poll = intake.poll(kStart, {});
        QVERIFY(poll.records() > 0 && poll.records() <= 9);
        QVERIFY(poll.catchingUp());
    }
};

QTEST_GUILESS_MAIN(TestFeedInput)
#include "tst_feedinput.moc"
