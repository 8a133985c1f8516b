#include "core/alerts/alerthook.h"
#include "core/alerts/announcer.h"
#include "core/base/job.h"
#include "core/engine/decisions.h"
#include "core/queries/ttladvice.h"
#include "core/wording/alerttext.h"
#include "tests/support/feeders.h"
#include "tests/support/steppedworkspace.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QMessageAuthenticationCode>
#include <QUrl>
#include <QUrlQuery>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// Turns every other alert off.
void watchOnly(SteppedWorkspace &stepped, Threshold threshold, std::int64_t limit)
{
    Config config = stepped.workspace().configs().latest();
    config.alerts.thresholds = {};
    config.alerts.thresholds[Threshold::Window] = 600 * AlertRules::kOne;
    config.alerts.thresholds[threshold] = limit * AlertRules::kOne;
    stepped.workspace().write([&] { stepped.workspace().configs().add(config, stepped.act()); });
    stepped.step();
}

QString standing(SteppedWorkspace &stepped)
{
    QStringList texts;
    for (const Alert &alert : stepped.workspace().alerts().standing())
        texts << AlertText::of(alert, stepped.workspace().configs().latest(), stepped.now());
    return texts.join('|');
}

int everRaised(SteppedWorkspace &stepped)
{
    return stepped.workspace().database().value<int>("SELECT count(*) FROM alerts");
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
        SteppedWorkspace stepped;
        watchOnly(stepped, Threshold::PoolPercent, 15);
        stepped.writeOurs(orders("business", 1, 1000, kStart));
        stepped.writeTheirs(orders("channel", 1, 850, kStart));
        stepped.step(10s);
        QCOMPARE(standing(stepped), "");
        stepped.writeOurs(orders("business", 1001, 1010, kStart));
        stepped.step(10s);
        QCOMPARE(standing(stepped), "WeChat Pay’s pool holds 160, which has passed 15 % of the day’s orders.");
        stepped.writeTheirs(orders("channel", 851, 880, kStart));
        stepped.step(10s);
        QVERIFY(standing(stepped).contains("130"));
        stepped.writeTheirs(orders("channel", 881, 900, kStart));
        stepped.step(10s);
        QCOMPARE(standing(stepped), "");
        QCOMPARE(everRaised(stepped), 1);
    }

    void whatFollowsFromLostCallbacks_data()
    {
        QTest::addColumn<Threshold>("threshold");
        QTest::addColumn<int>("limit");
        QTest::addColumn<int>("minutes");
        QTest::addColumn<QString>("text");
        QTest::newRow("oldest") << Threshold::OldestWaiting << 400 << 8
                                << "The oldest item in WeChat Pay’s pool has waited 8 min.";
        QTest::newRow("expiry")
            << Threshold::ExpiryPercent << 5 << 13
            << "In the last 10 min, 200 of WeChat Pay’s orders outlived their TTL, which has passed 5 %.";
        QTest::newRow("rechecks") << Threshold::RecheckGrowth << 199 << 13
                                  << "In the last 10 min, WeChat Pay’s recheck queue took in 200 more than it let out.";
        QTest::newRow("money") << Threshold::MoneyAtRisk << 19'999 << 50 << "Open cases have ¥20,000.00 at risk.";
    }

    void whatFollowsFromLostCallbacks()
    {
        QFETCH(Threshold, threshold);
        QFETCH(int, limit);
        QFETCH(int, minutes);
        QFETCH(QString, text);
        SteppedWorkspace stepped;
        watchOnly(stepped, threshold, limit);
        stepped.writeOurs(orders("business", 1, 200, kStart));
        stepped.trade(5min);
        QCOMPARE(standing(stepped), "");
        stepped.trade(std::chrono::minutes(minutes - 5));
        QCOMPARE(standing(stepped), text);
        stepped.close();
        stepped.step(10s);
        QCOMPARE(stepped.workspace().alerts().standing().size(), 1U);
        stepped.writeTheirs(orders("channel", 1, 200, kStart));
        stepped.trade(11min);
        QCOMPARE(standing(stepped), "");
        QCOMPARE(everRaised(stepped), 1);
    }

    void aSideThatRunsLate()
    {
        SteppedWorkspace stepped;
        watchOnly(stepped, Threshold::LatePercent, 50);
        stepped.writeTheirs(orders("channel", 1, 5, kStart));
        stepped.step(6min);
        stepped.writeOurs(orders("business", 1, 5, kStart) + orders("business", 6, 10, stepped.now()));
        stepped.step(10s);
        QCOMPARE(standing(stepped), "WeChat Pay’s records are 6 min behind ours, and orders are waiting for them.");
        stepped.writeTheirs(orders("channel", 6, 10, stepped.now()));
        stepped.step(10s);
        QCOMPARE(standing(stepped), "");
    }

    void aJumpInQuarantineCanBeDismissedWithoutFiringAgain()
    {
        SteppedWorkspace stepped;
        watchOnly(stepped, Threshold::Quarantined, 2);
        stepped.writeOurs("a\nb\nc\n");
        stepped.step(10s);
        QCOMPARE(standing(stepped), "Records quarantined in the last 10 min: 3.");
        stepped.workspace().write([&] { decisions::dismissAlert(stepped.workspace(), 1, stepped.act()); });
        stepped.step(10s);
        QVERIFY(stepped.workspace().alerts().standing().at(0).hidden);
        stepped.trade(11min);
        QCOMPARE(standing(stepped), "");
        QCOMPARE(everRaised(stepped), 1);
    }

    void lowDisk()
    {
        SteppedWorkspace stepped;
        watchOnly(stepped, Threshold::DiskMiB, 999'999'999'999);
        QVERIFY(standing(stepped).startsWith("The workspace’s disk has only"));
        watchOnly(stepped, Threshold::DiskMiB, 1);
        QCOMPARE(standing(stepped), "");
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
        LiveWorkspace live({{"feeds", {{{"name", "<!here>"}, {"path", "day.jsonl"}}}},
                            {"alerts", {{"feed_down_s", 1}, {"disk_mib", 0}, {"webhooks", webhooks}}}});
        live.start();
        EVENTUALLY(heard.size(), 4);
        live.stop();
        overwrite(live.filePath("day.jsonl"), "");
        live.runUntilIdle();
        live.runUntilIdle();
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
        SteppedWorkspace stepped;
        int raised = 0;
        // An announcer makes at least one round, and each is as new as after a restart.
        const auto announce = [&](int count) {
            stepped.workspace().write([&] {
                for (int index = 0; index < count; ++index)
                    stepped.workspace().alerts().raise({.kind = AlertKind::FeedDown, .feed = std::to_string(++raised)});
            });
            return await(runIn(*QThreadPool::globalInstance(),
                               [&] { const Announcer announcer(stepped.path(), config, kStart); }));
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
        SteppedWorkspace stepped;
        stepped.step();
        for (const auto &[delay, first, last] :
             {std::tuple(20s, 1, 900), {100s, 901, 970}, {400s, 971, 995}, {3000s, 996, 1000}})
            stepped.writeTheirs(orders("channel", first, last, kStart - delay));
        stepped.step();
        const DelayHistogram delays = readDelays(stepped.workspace(), stepped.now())["wechat"];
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
#include "tst_alerts.moc"
