#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/status.h"
#include "core/api/values/trials.h"
#include "tests/core/feeds/reading.h"

#include <QByteArray>
#include <QHostAddress>
#include <QRegularExpression>
#include <QTcpSocket>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// The error, or else the first record's number.
QString tried(const Json &feed)
{
    LiveWorkspace live(LiveWorkspace::withFeed(feed));
    const Config config = live.status().config;
    const Result<FeedTrial> trial = await(live.workbench().ask(call::TryFeed{config.feeds.front(), config}));
    if (!trial)
        return "error: " + trial.error().text;
    return trial->rows.empty() ? "nothing" : toQString(trial->rows.front().key.paymentNo);
}

} // namespace

class TestRemoteFeeds : public QObject
{
    Q_OBJECT

private slots:
    void aDayGivesTheSameVerdictsAsFromAFile_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"kafka", "http", "sse", "webhook", "redis", "mysql", "postgresql", "sqlite"})
            QTest::newRow(kind) << kind;
    }

    void aDayGivesTheSameVerdictsAsFromAFile()
    {
        QFETCH(QString, kind);
        static const Lines day = generateDay(6000);
        static const QStringList expected = LiveWorkspace::outcomeOf(day);
        QVERIFY(expected.size() > 1000);
        const auto part = [](std::ptrdiff_t fromPercent, std::ptrdiff_t toPercent) {
            return Lines(day.begin() + std::ssize(day) * fromPercent / 100,
                         day.begin() + std::ssize(day) * toPercent / 100);
        };
        const std::unique_ptr<Feeder> feeder = Feeder::of(kind);
        LiveWorkspace live(LiveWorkspace::withFeed(feeder->settings()));
        live.start();
        feeder->send(part(0, 10));
        EVENTUALLY(live.records(), std::ssize(part(0, 10)));

        feeder->cut();
        feeder->send(part(10, 30));
        QTRY_VERIFY_WITH_TIMEOUT(live.records() >= std::ssize(part(0, 30)), 90'000);
        feeder->send(part(30, 85));
        live.stop(); // with that on its way

        if (kind == "webhook")
            live.start();
        feeder->send(part(85, 100));
        if (kind == "webhook")
            live.stop();
        live.runUntilIdle();
        QCOMPARE(live.feed().state, FeedState::Live);
        QCOMPARE(live.outcome(), expected);
        QVERIFY(!live.alerts().contains("feed_gap"));
        // A table's overlap is read again after each new start.
        if (!kind.contains("sql"))
            QCOMPARE(live.records(), std::ssize(day));
    }

    void kafkaCanStartFromTheLatestAndPassesOverTombstones()
    {
        KafkaCluster cluster(2);
        cluster.send(numbered(1, 10));
        LiveWorkspace live(LiveWorkspace::withFeed(merged(cluster.settings(), {{"start", "latest"}})));
        live.runUntilIdle();
        cluster.send({numbered(11, 11).front(), "", "", numbered(12, 12).front()});
        live.runUntilIdle();
        QCOMPARE(live.records(), 2);
        QCOMPARE(live.feed().unreadRecords, 0);
        QCOMPARE(tried(merged(cluster.settings(), {{"start", "latest"}})).left(1), "P");
    }

    void whatRetentionRemovedIsAnAlertThatStands()
    {
        KafkaCluster cluster(1);
        cluster.send(numbered(1, 10));
        LiveWorkspace live(LiveWorkspace::withFeed(cluster.settings()));
        live.runUntilIdle();
        cluster.send(numbered(11, 2000, std::string(4000, 'x'))); // the mock keeps five megabytes
        live.runUntilIdle();
        live.runUntilIdle();
        const std::vector<Alert> alerts = live.status().alerts;
        const auto gap = std::ranges::find(alerts, AlertKind::FeedGap, &Alert::kind);
        QVERIFY(gap != alerts.end() && gap->count > 0);
        QCOMPARE(live.records() + gap->count, 2000);
    }

    void aPartitionThatCannotBeReadHoldsTheWatermark()
    {
        KafkaCluster cluster(2);
        cluster.send({ours("payment_no=LATE")}, 0);
        cluster.send({theirs("payment_no=LATE")}, 1);
        Lines later;
        for (int number = 0; number < 10; ++number) {
            for (const char *side : {"business", "channel"})
                later.push_back(line(side, QString("payment_no=T%1").arg(number), kStart + std::chrono::hours(1)));
        }
        cluster.send(later, 0);
        cluster.setUp(2, false);
        LiveWorkspace live(merged(LiveWorkspace::withFeed(merged(cluster.settings(), {{"timeout_s", "0.5"}})),
                                  {{"channels", {{"wechat", {{"recheck", {{"delays_s", {0}}}}}}}}}));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Failing);
        QCOMPARE(live.status().summary.stages[Stage::Suspected], 0);
        cluster.setUp(2, true);
        EVENTUALLY(live.status().summary.verdicts[Verdict::Matched], 11);
        QCOMPARE(valueOrThrow(live.workbench().ask(call::ListCases{}).result()).total, 0);
        EVENTUALLY(live.feed().error, "");
        QVERIFY(!live.feed().lastError.isEmpty());
    }

    void aRemoteFileIsFollowedLikeALocalOne_data()
    {
        QTest::addColumn<bool>("knowsRanges");
        QTest::newRow("by ranges") << true;
        QTest::newRow("whole each time") << false;
    }

    void aRemoteFileIsFollowedLikeALocalOne()
    {
        QFETCH(bool, knowsRanges);
        FileServer server;
        server.knowsRanges = knowsRanges;
        LiveWorkspace live(LiveWorkspace::withFeed(server.settings()));
        live.runUntilIdle();
        const std::string text = joined(numbered(1, 40));
        server.content = text.substr(0, text.size() - 9);
        live.runUntilIdle();
        QCOMPARE(live.records(), 39);
        server.content = text.substr(0, text.size() - 1);
        live.runUntilIdle();
        QCOMPARE(live.records(), 40);
        server.content = text + std::string(3 * kMaxRecordBytes, 'x') + '\n' + joined(numbered(41, 41));
        live.runUntilIdle();
        QCOMPARE(live.status().summary.counts, (RecordCounts{42, 0, 1}));
        QVERIFY(!live.alerts().contains("feed_gap"));

        for (const int count : {3, 60}) { // shorter than what was read, and then longer
            const std::int64_t before = live.records();
            server.content = joined(numbered(100 * count, 101 * count - 1));
            live.runUntilIdle();
            QCOMPARE(live.records(), before + count);
            QVERIFY(live.alerts().contains("feed_gap"));
        }
    }

    void aWebhookIsAnsweredOnlyOnceItsRecordsAreStored()
    {
        const std::unique_ptr<Feeder> feeder = Feeder::of("webhook");
        const QString url = QString("http://127.0.0.1:%1/events").arg(feeder->settings()["listen"].get<int>());
        LiveWorkspace live(LiveWorkspace::withFeed(merged(feeder->settings(), {{"max_bytes", 2000}})));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Live);
        QCOMPARE(post(url, dump(Json::parse(ours()), 2), "open-sesame").body, R"({"stored":1})");
        QCOMPARE(live.records(), 1);
        QCOMPARE(post(url, '[' + theirs() + ',' + ours("payment_no=P2") + ",7]", "open-sesame").body,
                 R"({"stored":3})");
        QCOMPARE(live.status().summary.counts, (RecordCounts{4, 0, 1}));

        QCOMPARE(post(url, ours("payment_no=P3"), "open-sesamE").status, 401);
        QCOMPARE(post(url, std::string(3'000'000, ' '), "open-sesame").status, 413);
        QVERIFY(await(live.workbench().ask(call::SetFeedPaused{"feed", true})));
        EVENTUALLY(live.feed().state, FeedState::Paused);
        QCOMPARE(post(url, ours("payment_no=P4"), "open-sesame", 1000).status, 0);
        QCOMPARE(live.records(), 4);
    }

    void aSlowSenderHearsWhyItWasRefused()
    {
        const std::unique_ptr<Feeder> feeder = Feeder::of("webhook");
        LiveWorkspace live(LiveWorkspace::withFeed(feeder->settings()));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Live);
        QTcpSocket sender;
        sender.connectToHost(QHostAddress::LocalHost, feeder->settings()["listen"].get<quint16>());
        sender.write("POST / HTTP/1.1\r\nContent-Length: 40\r\n\r\n");
        for (int sent = 0; sent < 40; ++sent) {
            QTest::qWait(100);
            QCOMPARE(sender.write(" "), 1);
        }
        QTRY_VERIFY_WITH_TIMEOUT(sender.canReadLine(), 60'000);
        QCOMPARE(sender.readLine().mid(9, 3), "401");
    }

    void aWebhookLimitsItsRate()
    {
        const std::unique_ptr<Feeder> feeder = Feeder::of("webhook");
        LiveWorkspace live(LiveWorkspace::withFeed(merged(feeder->settings(), {{"per_second", 2}})));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Live);
        std::array<QTcpSocket, 30> senders;
        for (QTcpSocket &sender : senders) {
            sender.connectToHost(QHostAddress::LocalHost, feeder->settings()["listen"].get<quint16>());
            sender.write("POST / HTTP/1.1\r\nAuthorization: Bearer open-sesame\r\nTransfer-Encoding: "
                         "chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n");
        }
        std::map<QByteArray, int> statuses;
        for (QTcpSocket &sender : senders) {
            QTRY_VERIFY_WITH_TIMEOUT(sender.canReadLine(), 60'000);
            ++statuses[sender.readLine().mid(9, 3)];
        }
        QVERIFY(statuses["429"] > 0 && statuses["200"] + statuses["429"] == 30);
        QCOMPARE(live.records(), statuses["200"]);
    }

    void entriesTrimmedFromAStreamAreCounted()
    {
        const RedisServer server;
        const auto add = [&server](int first, int last) {
            for (const std::string &line : numbered(first, last))
                server.run("XADD events MAXLEN 5 * source shop body '" + QByteArray::fromStdString(line) + "'\n");
        };
        add(1, 7);
        LiveWorkspace live(LiveWorkspace::withFeed(
            merged(server.settings(), {{"type", "redis"}, {"stream", "events"}, {"field", "body"}})));
        live.runUntilIdle();
        QVERIFY(!live.alerts().contains("feed_gap"));
        add(8, 15);
        live.runUntilIdle();
        QCOMPARE(live.status().summary.counts, (RecordCounts{10, 0, 0}));
        const std::vector<Alert> alerts = live.status().alerts;
        QCOMPARE(std::ranges::count(alerts, std::pair(AlertKind::FeedGap, std::int64_t{3}),
                                    [](const Alert &alert) { return std::pair(alert.kind, alert.count); }),
                 1);
    }

    void aLateCommitIsFoundInTheOverlap()
    {
        const SqlServer server("sqlite");
        const auto add = [&server](int first, int last, const QString &changed) {
            server.run(insertEvents(numbered(first, last), "sqlite") +
                       QString("UPDATE events SET changed = '%1' WHERE changed IS NULL;").arg(changed));
        };
        server.run(eventsTable("sqlite"));
        add(1, 6000, "2026-11-11 13:00:00");
        add(6001, 6200, "2026-11-11 14:00:00");
        add(6201, 6203, "2099-01-01 00:00:00");
        LiveWorkspace live(LiveWorkspace::withFeed(merged(
            server.settings(), {{"type", "sql"}, {"table", "events"}, {"cursor", "changed"}, {"interval_s", "0.05"}})));
        live.start();
        EVENTUALLY(live.records(), 6203);
        add(6204, 6204, "2026-11-11 13:59:01");
        EVENTUALLY(live.records(), 6204);
        server.run("UPDATE events SET status = 'revoked', changed = '2026-11-11 14:00:05' WHERE payment_no = 'P1';");
        EVENTUALLY(live.status().summary.verdicts[Verdict::NoMoney], 1);
        QCOMPARE(live.status().summary.counts, (RecordCounts{6205, 0, 0}));
        live.stop();
        live.runUntilIdle();
        QCOMPARE(live.status().summary.counts.duplicates, 205);
    }

    void aTestSaysWhatIsWrong()
    {
        const RedisServer redis;
        const Json stream = merged(redis.settings(), {{"type", "redis"}, {"stream", "events"}});
        QCOMPARE(tried(stream), "error: there is no stream named “events”");
        QCOMPARE(tried(merged(stream, {{"password", "env:FENHAO_UNSET"}})),
                 "error: the secret env:FENHAO_UNSET is empty or not set");
        QVERIFY(tried(merged(stream, {{"password", "env:PATH"}})).contains("WRONGPASS"));
        FileServer file;
        QCOMPARE(tried(file.settings()), "nothing");
        file.send(numbered(7, 9));
        QCOMPARE(tried(file.settings()), "P7");
        file.knowsRanges = false;
        QVERIFY(tried({{"type", "sse"}, {"url", file.stub.base().toStdString()}}).contains("not an event stream"));
        file.stub.handler = {};
        QCOMPARE(tried(file.settings()), "error: HTTP 404");
        const std::string nobody = "127.0.0.1:" + std::to_string(freePort());
        const Json kafka{{"type", "kafka"}, {"brokers", nobody}, {"topic", "t"}, {"timeout_s", 1}};
        QVERIFY2(tried(kafka).contains("Connect to ipv4#" + toQString(nobody) + " failed"), qPrintable(tried(kafka)));
        QVERIFY(tried(merged(kafka, {{"client", {{"no.such.thing", true}}}})).contains("no.such.thing"));
        QVERIFY(tried({{"type", "http"}, {"url", "http://" + nobody}}).contains("Failed to connect"));
        const SqlServer sqlite("sqlite");
        sqlite.run(eventsTable("sqlite"));
        QVERIFY(tried(merged(sqlite.settings(), {{"type", "sql"}, {"table", "events\"; --"}, {"cursor", "id"}}))
                    .contains("no such table"));
        QVERIFY(tried(merged(sqlite.settings(), {{"type", "sql"}, {"table", "events"}, {"cursor", "nope"}}))
                    .contains("no such column"));
    }

    void certificatesAreVerified_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"https", "redis", "postgresql", "mysql"})
            QTest::newRow(kind) << kind;
    }

    void certificatesAreVerified()
    {
        QFETCH(QString, kind);
#ifdef Q_OS_WIN
        if (kind == "postgresql")
            QSKIP("Wine 8 lacks a function without which libpq finds no file.");
#endif
        static const Credentials own;
        static const Credentials stranger;
        std::optional<LiveWorkspace> receiver;
        std::unique_ptr<Server> server;
        std::function<Json(const std::string &)> at;
        QString reached = "nothing";
        if (kind == "https") {
            const Json webhook = Feeder::of("webhook")->settings();
            receiver
                .emplace(LiveWorkspace::withFeed(
                    merged(webhook, {{"certificate_file", own.certificate().toStdString()},
                                     {"private_key", "file:" + own.privateKey().toStdString()}})))
                .start();
            EVENTUALLY(receiver->feed().state, FeedState::Live);
            at = [webhook](const std::string &host) {
                return Json{{"type", "http"}, {"url", "https://" + host + ':' + dump(webhook["listen"])}};
            };
            reached = "error: HTTP 401";
        } else if (kind == "redis") {
            auto redis = std::make_unique<RedisServer>(&own);
            redis->run("XADD events MAXLEN 0 * a b\n");
            at = [settings = redis->settings(), port = redis->tlsPort()](const std::string &host) {
                return merged(settings, {{"type", "redis"},
                                         {"stream", "events"},
                                         {"url", "rediss://" + host + ':' + std::to_string(port)}});
            };
            server = std::move(redis);
        } else {
            auto database = std::make_unique<SqlServer>(kind, &own);
            database->run(eventsTable(kind));
            at = [settings = database->settings()](const std::string &host) {
                return merged(settings,
                              {{"type", "sql"}, {"table", "events"}, {"cursor", "id"}, {"host", host}, {"tls", "on"}});
            };
            server = std::move(database);
        }
        const Json trusted{{"ca_file", own.certificate().toStdString()}};
        QCOMPARE(tried(merged(at("localhost"), trusted)), reached);
        // MariaDB's client does not check the name of a host that it knows for this computer.
        const char *const otherName = kind == "mysql" ? "127.1" : "127.0.0.1";
        if (kind == "mysql")
            QVERIFY(tried(at("localhost;ssl-verify-server-cert=0")).contains("is not a host"));
        for (const Json &doubtful : {at("localhost"), merged(at(otherName), trusted),
                                     merged(at("localhost"), {{"ca_file", stranger.certificate().toStdString()}})}) {
            const QString outcome = tried(doubtful);
            QVERIFY2(outcome.contains(QRegularExpression("^error.*(certificate|SSL|TLS)")),
                     qPrintable(toQString(dump(doubtful)) + outcome));
        }
    }
};

QTEST_GUILESS_MAIN(TestRemoteFeeds)
#include "tst_remotefeeds.moc"
