#include "core/base/json.h"
#include "core/formats/eventreader.h"
#include "tests/support/bills.h"

#include <QObject>
#include <QStringList>
#include <QTest>
#include <Qt>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// As workspace format 1 stored it.
std::string layoutOf(const char *format, const char *mapping, const QString &header = {}, const char *epoch = "")
{
    Json names = Json::array();
    for (const QString &name : header.split(',', Qt::SkipEmptyParts))
        names.push_back(name.toStdString());
    return dump({{"format", format},
                 {"profile", mapping},
                 {"header", names},
                 {"separator", ","},
                 {"decimal_mark", "point"},
                 {"date_order", "auto"},
                 {"serial_epoch", epoch},
                 {"near", "1970-01-01"}});
}

/// JSON is written here with apostrophes for its quotes.
std::string json(const std::string &text)
{
    return replaced(text, "'", "\"");
}

Config configIn(Edition edition)
{
    Config config = valueOrThrow(parseConfig(
        json("{'profiles': {'two': {'columns': {'date': 'day', 'zone': 'zone'}}, 'any': {'status_words': {'*': "
             "'success'}},"
             "'log': {'binlog': {'table': '*c.orders'}, 'status_words': {'1': 'success', '2': 'success'}}}}"),
        {}));
    config.mappings["extended"] = Mapping::builtIn(Edition::First).at("stripe");
    config.mappings["extended"].timeZone = "Asia/Shanghai";
    config.edition = edition;
    return config;
}

QString readingOf(const std::string &layout, const std::string &row, Edition edition)
{
    EventReader reader(configIn(edition));
    const Origin origin{.side = Side::Channel, .channel = "c", .layout = layout};
    const auto event = reader.read({row, 7}, origin);
    if (!event && event.error().isQuarantined())
        return toQString(nameOf(event.error().flaw));
    QStringList words = describeRecord(0, event).replace("2026-11-11 14:00:00", "@").split(' ');
    words.removeAll("-");
    const QString said = words.join(' ');
    return event && event->version ? said + " v" + QString::number(*event->version) : said;
}

} // namespace

/// A stored row reads as it did when it came. No value in the column `first` may ever change.
class TestEditions : public QObject
{
    Q_OBJECT

private slots:
    void readsAStoredRow_data()
    {
        QTest::addColumn<std::string>("layout");
        QTest::addColumn<std::string>("row");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        std::string layout;
        const auto add = [&layout](const char *name, const std::string &row, const QString &first,
                                   const QString &second) {
            QTest::newRow(name) << layout << replaced(row, "@", "2026-11-11 14:00:00") << first << second;
        };
        const QString usual = "P1 success @ CNY 5.00";

        const std::string record = "{'payment_no': 'P1', 'status': 'success', 'time': '@', 'amount': 5";
        add("json", json(record + "}"), usual, usual);
        add("json, a part", json(record + ", 'part': 2}"), usual, usual + " part 2");
        add("json, a part that is no text", json(record + ", 'part': {}}"), usual, "not_text");
        add("json, a space", json(replaced(record, "P1", "P\u200B1") + "}"), "P\u200B1 success @ CNY 5.00", usual);
        layout = layoutOf("jsonl", "any");
        add("json, any status", json(replaced(record, "status", "x") + "}"), "missing", usual);

        layout = layoutOf("table", "table", "kind,payment_no,refund_no,status,time,amount,fee,part,Fee Currency");
        add("a tidy row", "payment,P1,,success,@,5,,,", usual, usual);
        add("spare separators", "payment,P1,,success,@,5,,,,,", usual, usual);
        add("a part", "payment,P1,,success,@,5,,a,", usual, usual + " part a");
        add("a number for an id", "payment,1.0,,success,@,5,,,", "1.0 success @ CNY 5.00", "1 success @ CNY 5.00");
        add("an error for an id", "payment,#N/A,,success,@,5,,,", "#N/A success @ CNY 5.00", "error_cell");
        add("a placeholder", "payment,P1,-,success,@,5,,,", "refund_no_on_payment", usual);
        add("the epoch", "payment,P1,,success,1970-01-01 08:00:00,5,,,", "P1 success 1970-01-01 08:00:00 CNY 5.00",
            "missing");
        add("a date alone", "payment,P1,,success,2026-11-11,5,,,", "not_a_time",
            "P1 success 2026-11-11 00:00:00 CNY 5.00");
        add("a zone's name", "payment,P1,,success,@ Asia/Shanghai,5,,,", "not_a_time", usual);
        add("a currency's code", "payment,P1,,success,@,CNY 5,,,", "not_an_amount", usual);
        add("a fee in another currency", "payment,P1,,success,@,5,1,,THB", usual + " 1.00", usual);
        add("a chargeback", "chargeback,P1,,success,@,5,,a,", "unmapped_word", "chargeback -5.00 CNY on c P1 @ a");
        layout = layoutOf("table", "two", "payment_no,status,day,time,zone,amount", "1899-12-30");
        add("two cells", "P1,success,46337,0.583333333333333,,5", "not_a_time", usual);
        add("a time alone", "P1,success,,0.5,,5", "P1 success 1899-12-30 11:54:17 CNY 5.00", "no_date");
        add("a column of zones", "P1,success,2026-11-11,14:00,Asia/Shanghai,5", "unknown_zone", usual);

        const QString stripe = "reporting_category,gross,source_id,charge_id,payment_intent_id,created";
        layout = layoutOf("table", "stripe", stripe);
        add("a charge", "charge,5,ch,ch,P1,2026-11-11 06:00:00", usual + " ch", usual + " ch part ch");
        add("a failed charge", "charge_failure,-5,re,ch,P1,2026-11-11 06:00:00", "P1 revoked @ CNY 5.00 re",
            "P1 revoked @ CNY 5.00 ch");
        add("a new type", "novelty,-5,re,ch,P1,@", "novelty -5.00", "unknown_row_type");
        layout = layoutOf("table", "extended", stripe);
        add("a dispute, by a saved mapping", "dispute,-5,dp,ch,P1,@", "dispute -5.00",
            "dispute -5.00 CNY on c P1 @ dp");
        layout = layoutOf("table", "adyen",
                          "Type,Merchant Reference,Modification Merchant Reference,Modification Reference,Gross Debit "
                          "(GC),Creation Date");
        add("a reversed settlement", "SettledReversed,P1,,M1,5,@", "SettledReversed 5.00",
            "P1 revoked @ CNY 5.00 part M1");
        add("a refund with its order's number", "Refunded,P1,P1,M1,5,@", "P1 P1 success @ CNY 5.00 M1",
            "P1 M1 success @ CNY 5.00 M1");

        layout = layoutOf("wechat", "", "交易时间,微信订单号,商户订单号,交易状态,总金额,手续费");
        add("full-width colons", "`2026-11-11 14：00：00,`42,`P1,`SUCCESS,`5,`0", "not_a_time",
            usual + " 5.00 0.00 42");
        layout =
            layoutOf("alipay", "", "支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,订单金额（元）,备注");
        add("a comma in a name", "22,P1,交易,A,B,@,@,5,", "not_an_amount", usual + " 22");

        layout = layoutOf("jsonl", "log");
        const std::string row = "{'payment_no': 'P1', 'status': 2, 'time': '@', 'amount': 5}";
        const std::string canal = "{'isDdl': false, 'es': 1794376800000, 'data': [" + row + "], 'type': ";
        add("a snapshot", json(canal + "'INIT'}"), "init 0.00", usual);
        add("an unknown change", json(canal + "'NEW'}"), "new 0.00", "unknown_change");
        add("a correction", json(canal + "'UPDATE', 'old': [{'amount': 4}]}"), usual + " v1794376800000",
            usual + " v1794376800000000007");
        add("one with another word", json(canal + "'UPDATE', 'old': [{'amount': 4, 'status': 1}]}"), usual,
            usual + " v1794376800000000007");
        add("a TIMESTAMP", json(replaced(canal, "@", "2026-11-11 06:00:00") + "'INSERT'}"),
            "P1 success 2026-11-11 06:00:00 CNY 5.00", usual);
        add("a schema",
            json("{'op': 'c', 'source': {'db': 'shop', 'schema': 'public', 'table': 'orders'}, 'after': " + row + '}'),
            "orders 0.00", usual);
        add("a bare delete", json("{'op': 'd', 'source': {}, 'before': {'id': 1}}"), "missing", "bare_delete");
    }

    void readsAStoredRow()
    {
        QFETCH(std::string, layout);
        QFETCH(std::string, row);
        QTEST(readingOf(layout, row, Edition::First), "first");
        QTEST(readingOf(layout, row, Edition::Second), "second");
        QCOMPARE(Layout::fromText(layout).toText(), layout);
    }

    void aStoredRowNamesItsAccountInEitherEdition()
    {
        const Origin origin{.channel = "c",
                            .layout = layoutOf("table", "adyen", "Type,Merchant Account,Gross Debit (GC)")};
        for (const Edition edition : {Edition::First, Edition::Second}) {
            EventReader reader(configIn(edition));
            QVERIFY(!reader.read({"Fee,Shop,1"}, origin));
            QCOMPARE(reader.lastAccount(), "Shop");
            QVERIFY(reader.read({ours()}, {}));
            QCOMPARE(reader.lastAccount(), "");
        }
    }
};

QTEST_GUILESS_MAIN(TestEditions)
#include "tst_editions.moc"
