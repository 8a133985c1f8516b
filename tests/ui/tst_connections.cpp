#include "core/base/clock.h"
#include "tests/support/feeders.h"
#include "tests/support/httpstub.h"
#include "tests/support/steppedcasedesk.h"
#include "tests/support/user.h"
#include "ui/window/alertnotifier.h"

#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestConnections : public QObject
{
    Q_OBJECT

private slots:
    void init() { keepPreferencesIn(m_preferences.emplace().path()); }

    void aBinlogOnKafkaIsTestedMappedAndFollowed()
    {
        KafkaCluster cluster(1);
        const Json row{
            {"payment_no", "P<b>1"}, {"amount", "12.80"}, {"status", "PAID"}, {"time", "2026-11-11 14:00:03"}};
        cluster.send({dump({{"data", {row}}, {"isDdl", false}, {"table", "orders"}, {"type", "INSERT"}})});
        LiveWorkspace live(Json::object());
        User user;
        user.open(live.path());
        user.click("settingsEntry");
        user.click("addFeed");
        user.type("feedName", "orders");
        user.choose("feedType", "Kafka topic");
        user.choose("feedSide", "Our books");
        user.type("feedChannel", "wechat");
        user.click("apply");
        SEE(user.text("error"), "“orders” is not set up");

        user.click("feedSetUp");
        user.type("brokersOption", toQString(cluster.settings()["brokers"].get<std::string>()));
        user.click("test");
        SEE(user.text("outcome"), "Topic: it is needed");
        user.type("topicOption", "events");
        user.click("test");
        SEE(user.text("outcome"), "they are change-data messages");
        user.click("mapFields");
        SEE(user.text("binlogTable"), "orders");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        SEE(user.list("events"), "P<b>1|Succeeded|2026-11-11 14:00:03|¥12.80");
        QCOMPARE(live.records(), 0);
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("apply");
        user.click("feedsEntry");
        SEE(user.list(), "orders|Live|0|");
        EVENTUALLY(live.status().summary.verdicts[Verdict::MissingChannel], 1);

        cluster.setUp(1, false);
        SEE(user.text("detailBody"), "Last error");
    }

    void aRecheckSourceIsTestedAndKeepsNoSecret()
    {
        HttpStub channel;
        LiveWorkspace live(Json{{"channels", {{"wechat", Json::object()}}}});
        User user;
        user.open(live.path());
        user.click("settingsEntry");
        user.choose("channelSourceType", "HTTP query");
        user.click("apply");
        SEE(user.text("error"), "is not set up");
        user.click("channelSourceSetUp");
        user.type("urlOption", channel.url());
        user.type("headersOption", "X-Api-Key: hunter2");
        user.click("test");
        SEE(user.text("outcome"), "a secret is never stored");
        qputenv("FENHAO_TEST_KEY", "hunter2");
        user.type("headersOption", "X-Api-Key: env:FENHAO_TEST_KEY");
        user.click("test");
        SEE(user.text("outcome"), "does not have");
        channel.response = {200, theirs()};
        user.type("testPayment", "P1");
        user.click("test");
        SEE(user.list("events"), "P1|Succeeded|");
        QCOMPARE(channel.requests.back().headers["x-api-key"], "hunter2");
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("apply");
        EVENTUALLY(live.status().config.channel("wechat").recheck.askable(kBothSides), SideSet{Side::Channel});
    }

    void anAlertIsABannerANotificationAndAMessageInAChat()
    {
        HttpStub chat;
        chat.response.status = 200;
        LiveWorkspace live(merged(LiveWorkspace::withFeed({{"path", "day.jsonl"}}), {{"alerts", {{"disk_mib", 0}}}}));
        overwrite(live.filePath("day.jsonl"), "");
        User user;
        user.open(live.path());
        user.click("settingsEntry");
        const QSignalSpy notifications(user.window().findChild<AlertNotifier *>(), &AlertNotifier::notified);
        user.type("money_at_risk", "50");
        user.type("disk_mib", "999,999,999");
        user.click("addWebhook");
        user.type("urlOption", chat.base());
        user.click("test");
        SEE(user.text("outcome"), "A test message was sent");
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("apply");
        SEE(user.text("notice"), "disk has only");
        EVENTUALLY(chat.requests.size(), 2U);
        QVERIFY(chat.requests.back().body.contains("low_disk"));
        user.click("dismiss");
        EVENTUALLY(user.find("notice"), nullptr);

        user.type("disk_mib", "0");
        user.click("apply");
        EVENTUALLY(notifications.size(), 2);
        QCOMPARE(notifications.last().first().toString(), "The workspace’s disk has room again.");

        auto *session = user.window().findChild<SessionModel *>();
        emit session->message("Done.");
        emit session->news("An alert has cleared.");
        QCOMPARE(user.text("message"), "Done. · An alert has cleared.");
    }

    void theAdviceFollowsTheTtlThatIsTyped()
    {
        LiveWorkspace live(
            merged(LiveWorkspace::withFeed({{"path", "day.jsonl"}}), {{"channels", {{"wechat", Json::object()}}}}));
        overwrite(live.filePath("day.jsonl"), "");
        User user;
        user.open(live.path());
        user.click("settingsEntry");
        SEE(user.text("advice"), "Too few");
        EVENTUALLY(live.feed().state, FeedState::Live);
        std::string lines;
        for (int number = 0; number < 200; ++number)
            lines += theirs(QString("payment_no=P%1").arg(number), wallClock() - 4min);
        appendTo(live.filePath("day.jsonl"), lines);
        SEE(user.text("advice"), "With 10 min, about 0 would");
        user.type("ttl", "30 s");
        SEE(user.text("advice"), "With 30 s, about 200 would have gone overdue, and caused 200 rechecks.");
    }

    void someoneElsesConnectionsAreShownBeforeTheyAreUsed()
    {
        HttpStub server;
        server.response = {200, both()};
        const QTemporaryDir folder;
        overwrite(folder.filePath("diary"), "private");
        const std::string secret = "file:" + folder.filePath("diary").toStdString();
        LiveWorkspace live(LiveWorkspace::withFeed(
            {{"type", "http"}, {"url", server.base().toStdString()}, {"headers", {{"Authorization", secret}}}}));
        keepPreferencesIn(live.filePath("settings"));
        User user;
        user.window().openWorkspace(live.path());
        QTRY_VERIFY(user.find("connections") != nullptr);
        const QString shown = user.find<QPlainTextEdit>("connections")->toPlainText();
        QVERIFY2(shown.contains(server.base()) && shown.contains(toQString(secret)), qPrintable(shown));
        user.click("cancel");
        SEE(user.text("notice"), "Nothing is following the feeds");
        QVERIFY(server.requests.empty());

        user.click("remedy");
        user.click("confirm");
        EVENTUALLY(live.records(), 2);

        // Another program now sends the same secret elsewhere.
        HttpStub other;
        Config config = live.status().config;
        config.feeds.front().connection->values[Option::Url] = other.base();
        QVERIFY(replaceConfig(live.workbench(), config));
        SEE(user.text("notice"), "have to be looked over first");
        QVERIFY(other.requests.empty());
    }

private:
    std::optional<QTemporaryDir> m_preferences;
};

QTEST_MAIN(TestConnections)
#include "tst_connections.moc"
