#include "core/config/config.h"

#include <QDir>
#include <QObject>
#include <QStringList>
#include <QTemporaryFile>
#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;

namespace {

/// JSON with apostrophes for its quotes, as moc cannot read the raw strings that would be needed.
Result<Config> parse(std::string json, const QString &folder)
{
    std::replace(json.begin(), json.end(), '\'', '"');
    return parseConfig(json, folder);
}

} // namespace

class TestConfig : public QObject
{
    Q_OBJECT

private slots:
    void everyKeyIsOptional()
    {
        const Config config = parse("{'channels': {'wechat': {}}}", "/").value();
        const ChannelConfig &wechat = config.channel("wechat");
        QVERIFY(wechat == config.channel("never heard of"));
        QVERIFY(wechat.ttl == 600s && wechat.compare.timeTolerance == 900s);
        QVERIFY(wechat.recheck.delays == (std::vector<Duration>{60s, 300s, 1800s}));
        QCOMPARE(formatTolerance(wechat.compare.feeTolerance), "0.01");
        QCOMPARE(wechat.recheck.perSecond, 20);
        QCOMPARE(config.poolMemoryEntries, 200'000U);
    }

    void survivesBeingStored()
    {
        const Config config =
            parse("\xEF\xBB\xBF"
                  "{"
                  "'channels': {'店 1': {'currency': 'kwd', 'time_zone': 'Europe/London', 'required': {'channel': "
                  "['Fee']},"
                  "'ignore_fields': ['discount'], 'ttl_s': 0.25, 'time_tolerance_s': 5, 'fee_tolerance': 0.005,"
                  "'recheck': {'delays_s': [0.1, 3], 'per_second': 7, 'business': {'type': 'http', 'url': "
                  "'http://127.0.0.1/{payment_no}'}}}},"
                  "'feeds': [{'path': '../in/a.jsonl', 'side': 'channel', 'channel': '店 1', 'required': {}}],"
                  "'pool': {'memory_entries': 1}}",
                  "/data/config")
                .value();
        QCOMPARE(config.feeds.at(0).path, "/data/in/a.jsonl");
        QVERIFY(config.feeds.at(0).required.has_value());
        QVERIFY(config.channel("店 1").compare.feeTolerance == 50);
        QVERIFY(config.channel("店 1").ttl == 250ms);
        QVERIFY(parseConfig(formatConfig(config), "/elsewhere").value() == config);
    }

    void theOtherSystemsPathsAreLeftAlone()
    {
        for (const char *path : {"/var/log/订单.jsonl", "D:/日志/orders.jsonl"}) {
            const Config config = parse("{'feeds': [{'path': '" + std::string(path) + "'}]}", QDir::tempPath()).value();
            QCOMPARE(config.feeds.at(0).path, path);
        }
    }

    void connectionsSurviveBeingStored()
    {
        const Config config =
            parse("{'feeds': [{'type': 'Kafka', 'brokers': ['a:1', 'b:2'], 'topic': 't', 'security': 'SASL_SSL', "
                  "'password': 'file:pw',"
                  "'client': {'check.crcs': true, 'ssl.key.password': 'file:../k'}},"
                  "{'type': 'sql', 'driver': 'sqlite', 'database': 'shop.db', 'table': 'orders', 'cursor': 'id', "
                  "'overlap': 5}],"
                  "'pool': {'redis': {'url': 'rediss://me@localhost/2'}},"
                  "'alerts': {'pool_percent': 0.5, 'webhooks': [{'format': 'slack', 'url': 'keychain:slack'}]}}",
                  "/data/config")
                .value();
        const Connection kafka = config.feeds.at(0).connection.value_or(Connection());
        QCOMPARE(config.feeds.at(0).name, "a:1,b:2/t");
        QCOMPARE(kafka.text(Option::Password), "file:/data/config/pw");
        QCOMPARE(kafka.pairs.at("ssl.key.password"), "file:/data/k");
        QCOMPARE(kafka.text(Option::Start), "earliest");
        QCOMPARE(config.feeds.at(1).address(), "/data/config/shop.db/orders");
        QCOMPARE(config.alerts.thresholds[Threshold::PoolPercent], 50);
        QVERIFY(parseConfig(formatConfig(config), "/elsewhere").value() == config);
    }

    void aFileWithTooManyOfAnythingIsRefused_data()
    {
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *frame, const char *item, const char *place) {
            QTest::newRow(place) << frame << item << place;
        };
        row("{'channels': {%1}}", "'c%1': {}", "channels");
        row("{'profiles': {%1}}", "'p%1': {}", "profiles");
        row("{'profiles': {'p': {'status_words': {%1}}}}", "'%1': 'success'", "profiles.p.status_words");
        row("{'channels': {'a': {'recheck': {'delays_s': [%1]}}}}", "%1", "channels.a.recheck.delays_s");
        row("{'feeds': [{'type': 'sse', 'url': 'http://127.0.0.1', 'headers': {%1}}]}", "'h%1': 1", "feeds[0].headers");
    }

    void aFileWithTooManyOfAnythingIsRefused()
    {
        QFETCH(QString, frame);
        QFETCH(QString, item);
        QFETCH(QString, place);
        QStringList items;
        for (int number = 0; number < 100'000; ++number)
            items << item.arg(number);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(frame.arg(items.join(',')).replace('\'', '"').toUtf8()) > 0 && file.flush());
        const Result<Config> config = readConfigFile(file.fileName());
        QVERIFY(!config);
        QCOMPARE(config.error().text, file.fileName() + ": " + place + ": there are more than 1000");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const QString &json, const char *complaint) {
            QTest::newRow(complaint) << json << complaint;
        };
        const auto channel = [&row](const QString &rules, const char *complaint) {
            row("{'channels': {'a': {" + rules + "}}}", complaint);
        };
        row("{\n'feeds': [}", "line 2");
        row("[]", "expected an object");
        row("{'chanels': {}}", "chanels: unknown key");
        row("{'pool': {}, 'pool': {}}", "“pool” is given twice");
        row(QString(100'000, '['), "nested more than 64");
        row("{'feeds': [{'name': 'a'}]}", "feeds[0]: “path” is needed");
        row("{'feeds': [{'path': 'a'}, {'path': 'a'}]}", "feeds[1]: another feed");
        row("{'feeds': [{'type': 'ftp'}]}", "feeds[0].type: “ftp” is not one of file, folder");
        row("{'feeds': [{'path': 'a', 'side': 'ours'}]}", "“ours” is not one of business, channel");
        channel("'recheck': {'delay_s': []}", "channels.a.recheck.delay_s: unknown key");
        channel("'ttl_s': -1", "channels.a.ttl_s: “-1”");
        channel("'fee_tolerance': 0.0100000000000000001", "at most 4 decimals");
        channel("'currency': 'yuan'", "not an ISO 4217");
        channel("'time_zone': 'Mars/Base'", "not a time zone");
        channel("'ignore_fields': ['fees']", "ignore_fields[0]: “fees”");
        channel("'recheck': {'per_second': 0}", "per_second: “0”");
        channel("'recheck': {'channel': {'url': 'file:///etc/x'}}", "not an http or https URL");
        channel("'recheck': {'channel': {'url': 'http://127.0.0.1/{id}'}}", "{id} is not one of");
        channel("'recheck': {'channel': {'url': 'http://{payment_no}/'}}", "part of the host");
        channel("'recheck': {'business': {'type': 'wechat'}}", "“wechat” is not one of http, sql");
        channel("'recheck': {'channel': {'url': 'http://me:hunter2@127.0.0.1/{x}'}}", "url: a password in a URL");
        channel("'recheck': {'channel': {'url': 'http://127.0.0.1/', 'headers': {'Authorization': 'Bearer hunter2'}}}",
                "headers: Authorization: a secret is never stored");
        channel("'recheck': {'channel': {'url': 'http://127.0.0.1/', 'profile': 'x'}}", "profile: there is no mapping");
        const QString sql = "'recheck': {'business': {'type': 'sql', 'driver': 'mysql', 'database': 'd', ";
        channel(sql + "'query': 'DELETE FROM t WHERE n = :payment_no'}}", "query: it must be one SELECT");
        channel(sql + "'query': 'SELECT 1'}}", "must use the parameter :payment_no");
        channel(sql + "'password': 'hunter2'}}", "password: a secret is never stored");
        row("{'feeds': [{'type': 'kafka', 'brokers': 'a'}]}", "feeds[0]: “topic” is needed");
        row("{'feeds': [{'type': 'kafka', 'brokers': 'a', 'topic': 't', 'client': "
            "{'enable.ssl.certificate.verification': false}}]}",
            "certificates are always verified");
        row("{'feeds': [{'type': 'webhook', 'listen': 8090}]}", "feeds[0]: “token” is needed");
        row("{'feeds': [{'type': 'webhook', 'listen': 'everywhere'}]}", "“everywhere” is not a port");
        row("{'alerts': {'webhooks': [{'format': 'wecom', 'url': 'https://127.0.0.1/?key=hunter2'}]}}",
            "url: a secret is never stored");
        row("{'profiles': {'p': {'binlog': {'decimals': 'base64'}}}}", "binlog: “scale” is needed");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, json);
        QFETCH(QString, complaint);
        const Result<Config> config = parse(json.toStdString(), "/");
        QVERIFY(!config);
        QVERIFY2(config.error().text.contains(complaint), qPrintable(config.error().text));
        QVERIFY(!config.error().text.contains("hunter2"));
    }
};

QTEST_GUILESS_MAIN(TestConfig)
#include "tst_config.moc"
