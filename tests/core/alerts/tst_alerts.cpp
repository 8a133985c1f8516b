#include "tst_alerts.moc"
#include "core/alerts/alerthook.h"
#include "core/alerts/announcer.h"
#include "core/base/promise.h"
#include "core/engine/decisions.h"
#include "core/wording/alerttext.h"
#include "tests/support/feeders.h"
#include "tests/support/steppedworkspace.h"

#include <QMessageAuthenticationCode>
#include <QUrlQuery>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// Turns every other alert off.
void watchOnly(Bench &bench, Threshold threshold, std::int64_t limit)
{
    Config config = bench.workspace().configs().latest();
    config.alerts.thresholds = {};
    config.alerts.thresholds[Threshold::Window] = 600 * AlertRules::kOne;
    config.alerts.thresholds[threshold] = limit * AlertRules::kOne;
    bench.workspace().write([&] { bench.workspace().configs().add(config, bench.act()); });
    bench.step();
}

QString standing(Bench &bench)
{
    QStringList texts;
    for (const Alert &alert : bench.workspace().alerts().standing())
        texts << AlertText::of(alert, bench.workspace().configs().latest(), bench.now());
    return texts.join('|');
}

int everRaised(Bench &bench)
{
    return bench.workspace().database().value<int>("SELECT count(*) FROM alerts");
}

std::string orders(const char *side, int first, int last, Instant time)
{
    std::string lines;
    for (int number = first; number <= last; ++number)
        lines += line(side, QString("payment_no=P%1").arg(number), time);
    return lines;
}

Config withWebhook(const HttpStub &stub, const QString &format)
{
    qputenv("FENHAO_TEST_HOOK", stub.base().toUtf8());
    const Json webhook{{"format", format.toStdString()}, {"url", "env:FENHAO_TEST_HOOK"}};
    return valueOrThrow(parseConfig(dump({{"alerts", {{"webhooks", Json::array({webhook})}}}}), "/"));
}

} // namespace

class TestAlerts : public QObject
{
    Q_OBJECT

private slots:
    void thePoolAlertFiresOnceAndClearsWellUnderItsThreshold()
    {
        Bench bench;
        watchOnly(bench, Threshold::PoolPercent, 15);
        bench.writeOurs(orders("business", 1, 1000, kStart));
        bench.writeTheirs(orders("channel", 1, 850, kStart));
        bench.step(10s);
        QCOMPARE(standing(bench), "");
        bench.writeOurs(orders("business", 1001, 1010, kStart));
        bench.step(10s);
        QCOMPARE(standing(bench), "wechat’s pool holds 160, which has passed 15 % of the day’s orders.");
        bench.writeTheirs(orders("channel", 851, 880, kStart));
        bench.step(10s);
        QVERIFY(standing(bench).contains("130"));
        bench.writeTheirs(orders("channel", 881, 900, kStart));
        bench.step(10s);
        QCOMPARE(standing(bench), "");
        QCOMPARE(everRaised(bench), 1);
    }

    void whatFollowsFromLostCallbacks_data()
    {
        QTest::addColumn<Threshold>("threshold");
        QTest::addColumn<int>("limit");
        QTest::addColumn<int>("minutes");
        QTest::addColumn<QString>("text");
        QTest::newRow("oldest") << Threshold::OldestWaiting << 400 << 8
                                << "The oldest item in wechat’s pool has waited 8 min.";
        QTest::newRow("expiry")
            << Threshold::ExpiryPercent << 5 << 13
            << "In the last 10 min, 200 of wechat’s orders outlived their TTL, which has passed 5 %.";
        QTest::newRow("rechecks") << Threshold::RecheckGrowth << 199 << 13
                                  << "In the last 10 min, wechat’s recheck queue took in 200 more than it let out.";
        QTest::newRow("money") << Threshold::MoneyAtRisk << 19'999 << 50 << "Open cases have ¥20,000.00 at risk.";
    }

    void whatFollowsFromLostCallbacks()
    {
        QFETCH(Threshold, threshold);
        QFETCH(int, limit);
        QFETCH(int, minutes);
        QFETCH(QString, text);
        Bench bench;
        watchOnly(bench, threshold, limit);
        bench.writeOurs(orders("business", 1, 200, kStart));
        bench.trade(5min);
        QCOMPARE(standing(bench), "");
        bench.trade(std::chrono::minutes(minutes - 5));
        QCOMPARE(standing(bench), text);
        bench.close();
        bench.step(10s);
        QCOMPARE(bench.workspace().alerts().standing().size(), 1U);
        bench.writeTheirs(orders("channel", 1, 200, kStart));
        bench.trade(11min);
        QCOMPARE(standing(bench), "");
        QCOMPARE(everRaised(bench), 1);
    }

    void aSideThatRunsLate()
    {
        Bench bench;
        watchOnly(bench, Threshold::LatePercent, 50);
        bench.writeTheirs(orders("channel", 1, 5, kStart));
        bench.step(6min);
        bench.writeOurs(orders("business", 1, 5, kStart) + orders("business", 6, 10, bench.now()));
        bench.step(10s);
        QCOMPARE(standing(bench), "wechat’s records are 6 min behind ours, and orders are waiting for them.");
        bench.writeTheirs(orders("channel", 6, 10, bench.now()));
        bench.step(10s);
        QCOMPARE(standing(bench), "");
    }

    void aJumpInQuarantineCanBeDismissedWithoutFiringAgain()
    {
        Bench bench;
        watchOnly(bench, Threshold::Quarantined, 2);
        bench.writeOurs("a\nb\nc\n");
        bench.step(10s);
        QCOMPARE(standing(bench), "Records quarantined in the last 10 min: 3.");
        bench.workspace().write([&] { decisions::dismissAlert(bench.workspace(), 1, bench.act()); });
        bench.step(10s);
        QVERIFY(bench.workspace().alerts().standing().at(0).hidden);
        bench.trade(11min);
        QCOMPARE(standing(bench), "");
        QCOMPARE(everRaised(bench), 1);
    }

    void lowDisk()
    {
        Bench bench;
        watchOnly(bench, Threshold::DiskMiB, 999'999'999'999);
        QVERIFY(standing(bench).startsWith("The workspace’s disk has only"));
        watchOnly(bench, Threshold::DiskMiB, 1);
        QCOMPARE(standing(bench), "");
    }

    void eachWebhookHearsOnceOfAnAlertAndOfItsEnd()
    {
        HttpStub stub;
        QMap<QString, std::vector<Json>> heard;
        int refusals = 2;
        stub.handler = [&](const HttpStub::Request &request) -> HttpStub::Response {
            const QUrl url(request.target);
            const QUrlQuery query(url);
            const QByteArray sign = QMessageAuthenticationCode::hash(
                query.queryItemValue("timestamp").toUtf8() + "\nSEC1", "SEC1", QCryptographicHash::Sha256);
            if (url.path() == "/dingtalk" && (query.queryItemValue("sign", QUrl::FullyDecoded) != sign.toBase64() ||
                                              query.queryItemValue("key") != "K"))
                return {400};
            if (url.path() == "/wecom" && refusals-- > 0)
                return {200, R"({"errcode": 45009})"};
            heard[url.path()].push_back(Json::parse(request.body.toStdString()));
            return {200, url.path() == "/slack" ? "ok" : R"({"errcode": 0})"};
        };
        qputenv("FENHAO_TEST_SIGNING", "SEC1");
        Json webhooks = Json::array();
        for (const std::string format : {"json", "wecom", "dingtalk", "slack"}) {
            qputenv(("FENHAO_TEST_" + format).c_str(), (stub.base() + '/' + toQString(format) + "?key=K").toUtf8());
            webhooks.push_back({{"format", format},
                                {"url", "env:FENHAO_TEST_" + format},
                                {"signing_secret", "env:FENHAO_TEST_SIGNING"}});
        }
        Rig rig({{"feeds", {{{"name", "<!here>"}, {"path", "day.jsonl"}}}},
                 {"alerts", {{"feed_down_s", 1}, {"disk_mib", 0}, {"webhooks", webhooks}}}});
        rig.start();
        EVENTUALLY(heard.size(), 4);
        rig.stop();
        overwrite(rig.filePath("day.jsonl"), "");
        rig.runUntilIdle();
        rig.runUntilIdle();
        for (const std::vector<Json> &messages : heard)
            QCOMPARE(messages.size(), 2U);
        QCOMPARE(heard["/json"][0]["state"].get<std::string>(), "raised");
        QCOMPARE(heard["/json"][1]["state"].get<std::string>(), "cleared");
        QCOMPARE(heard["/json"][1]["kind"].get<std::string>(), "feed_down");
        QCOMPARE(heard["/wecom"][0]["text"]["content"].get<std::string>(),
                 "[Fenhao · rig] Feed “<!here>” has nothing to read from.");
        QCOMPARE(heard["/dingtalk"][1]["msgtype"].get<std::string>(), "text");
        QCOMPARE(heard["/slack"][1]["text"].get<std::string>(),
                 "[Fenhao · rig] Feed “&lt;!here&gt;” is no longer failing.");
    }

    void aChatHasToSayThatItTookTheMessage_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<bool>("delivered");
        for (const char *format : {"wecom", "dingtalk", "slack", "json"}) {
            for (const char *reply : {"", "<html>Sign in</html>", "{}"})
                QTest::addRow("%s: %s", format, reply) << format << reply << (QString(format) == "json");
        }
        QTest::newRow("slack: ok") << "slack"
                                   << "ok" << true;
        QTest::newRow("dingtalk: ok") << "dingtalk"
                                      << "ok" << false;
    }

    void aChatHasToSayThatItTookTheMessage()
    {
        QFETCH(QString, format);
        QFETCH(QString, reply);
        QFETCH(bool, delivered);
        HttpStub stub;
        stub.response = {200, reply.toStdString()};
        const Connection webhook = withWebhook(stub, format).alerts.webhooks.at(0);
        QCOMPARE(await(runIn(*QThreadPool::globalInstance(), [&] { AlertHook::postTest(webhook, "rig"); })).has_value(),
                 delivered);
    }

    void aChatGetsTwentyMessagesAMinuteHoweverManyAlertsThereAre()
    {
        HttpStub stub;
        stub.response = {200, R"({"errcode": 0})"};
        const Config config = withWebhook(stub, "dingtalk");
        Bench bench;
        int raised = 0;
        // An announcer makes at least one round, and each is as new as after a restart.
        const auto announce = [&](int count) {
            bench.workspace().write([&] {
                for (int index = 0; index < count; ++index)
                    bench.workspace().alerts().raise({.kind = AlertKind::FeedDown, .feed = std::to_string(++raised)});
            });
            return await(runIn(*QThreadPool::globalInstance(),
                               [&] { const Announcer announcer(bench.path(), config, kStart); }));
        };
        const QDeadlineTimer minute(1min);
        QVERIFY(announce(200));
        QByteArray heard;
        for (const HttpStub::Request &request : stub.requests) {
            QVERIFY(Json::parse(request.body.toStdString())["text"]["content"].get<std::string>().size() <= 2048);
            heard += request.body;
        }
        QCOMPARE(heard.count("has nothing to read from"), 200);
        QVERIFY(stub.requests.size() < 20);
        for (int round = 0; round < 20; ++round)
            QVERIFY(announce(1));
        QVERIFY(stub.requests.size() == 20 || minute.hasExpired());
    }

    void adviceFollowsTheMeasuredDelays()
    {
        Bench bench;
        bench.step();
        for (const auto &[delay, first, last] :
             {std::tuple(20s, 1, 900), {100s, 901, 970}, {400s, 971, 995}, {3000s, 996, 1000}})
            bench.writeTheirs(orders("channel", first, last, kStart - delay));
        bench.step();
        const DelayHistogram delays = readDelays(bench.workspace(), bench.now())["wechat"];
        const TtlAdvice advice = TtlAdvice::of(delays).value_or(TtlAdvice());
        QCOMPARE(advice.records, 1000);
        QVERIFY(std::chrono::abs(advice.p95 - 100s) < 13s && std::chrono::abs(advice.p99 - 400s) < 50s);
        QVERIFY(advice.ttl >= 9min && advice.ttl <= 12min);
        // They are asked about after 120, 520 and 2,320 seconds.
        const TtlOutcome outcome = TtlOutcome::of(60s, delays, {{60s, 400s, 1800s}, 20, {}});
        QCOMPARE(outcome.overdue, 100);
        QCOMPARE(outcome.rechecks, 30 + 5 + 5);
        QVERIFY(!TtlAdvice::of({}));
    }
};

QTEST_GUILESS_MAIN(TestAlerts)
