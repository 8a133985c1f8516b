#include "core/formats/config.h"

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
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, json);
        QFETCH(QString, complaint);
        const Result<Config> config = parse(json.toStdString(), "/");
        QVERIFY(!config);
        QVERIFY2(config.error().contains(complaint), qPrintable(config.error()));
    }
};

QTEST_GUILESS_MAIN(TestConfig)
#include "tst_config.moc"
