#include "core/base/timetext.h"
#include "core/formats/eventreader.h"
#include "core/model/eventcodec.h"
#include "tests/support/lines.h"

#include <QObject>
#include <QTest>

using namespace fenhao;
using test::ours;

namespace {

/// A good record with more members.
std::string with(const std::string &members, const QString &changes = {})
{
    return '{' + members + ',' + ours(changes).substr(1);
}

std::string nested(std::size_t depth)
{
    return with("\"x\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
}

QString flawOf(const std::string &record, const Config &config = {}, const Origin &origin = {})
{
    EventReader reader(config);
    const auto event = reader.read({record}, origin);
    if (event)
        return "none";
    const Rejection &why = event.error();
    return toQString(nameOf(why.flaw)) + (why.field ? ' ' + toQString(nameOf(*why.field)) : QString());
}

} // namespace

class TestEventReader : public QObject
{
    Q_OBJECT

private slots:
    void readsNumbersFromTheirText()
    {
        EventReader reader({});
        const Event event =
            reader
                .read(
                    {R"({"side":"channel","channel":"a","payment_no":4200002026111100000000007919,)"
                     R"("status":"success","time":"2026-11-11 14:00:00","amount":2257.99 ,"fee":-1e-2,"paid":null,"order_no":""})"},
                    {})
                .value();
        QCOMPARE(event.key.paymentNo, "4200002026111100000000007919");
        QCOMPARE(event.amount, 225'799);
        QCOMPARE(event.fee, -1);
        QVERIFY(event.time == test::kStart && !event.paid && event.orderNo.empty() && !event.key.isRefund());
    }

    void readsARecordAsPeopleWriteIt()
    {
        EventReader reader({});
        const Origin origin{.side = Side::Channel, .channel = "wechat"};
        const Event event =
            reader
                .read(
                    {"\xEF\xBB\xBF"
                     R"( {"Payment_No": "\u5355", "STATUS": " Success ", "time": "2026/11/11 14:00", "Amount": "9", "amount": " 5.0 ", "currency": "usd"} )"},
                    origin)
                .value();
        QVERIFY(event.key == (KeyView{"wechat", "单", ""}));
        QVERIFY(event.side == Side::Channel && event.status == Status::Success && event.time == test::kStart);
        QCOMPARE(event.amount, 500);
        QCOMPARE(event.currency.code(), "USD");
    }

    void anIdLosesItsInvisibleCharacters()
    {
        EventReader reader({});
        const Event event = reader.read({with(R"("order_no":" 单\u200b 1\u00a0","part":"a\t")")}, {}).value();
        QCOMPARE(event.orderNo, "单 1");
        QCOMPARE(event.part, "a");
    }

    void quarantinesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("flaw");
        int number = 0;
        const auto row = [&number](const std::string &record, const char *flaw) {
            QTest::addRow("%d %s", ++number, flaw) << QByteArray::fromStdString(record) << flaw;
        };
        for (const char *broken : {R"("x":tru)", R"("x":nul)", R"("x":01)", R"("x":1.)", R"("x":[1,])", R"("x":{"a"})",
                                   R"("x":"\q")", R"("x":[{]})"})
            row(with(broken), "not_json");
        row(ours().substr(0, 60), "not_json");
        row(ours() + ours(), "not_json");
        row(ours() + "x", "not_json");
        row("[1]", "not_an_object");
        row(with("\"x\":\"\xB6\xA9\""), "not_utf8");
        row(with(R"("x":)" + ('"' + std::string(kMaxRecordBytes, 'a') + '"')), "too_long");
        row(nested(64), "none");
        row(nested(65), "too_deep");
        row(nested(100'000), "too_deep");
        row(with(R"("x":{"amount":[true,null,1e999,123456789012345678901234567890]})"), "none");
        row(with(R"("amount":"1")"), "given_twice amount");
        row(with(R"("fee":{})"), "not_text fee");
        row(with(R"("order_no":4.2E+27)"), "id_not_whole order_no");
        for (const char *field : {"side", "channel", "payment_no", "status", "time", "amount"})
            row(ours(QString(field) + '='), ("missing " + std::string(field)).c_str());
        row(ours("kind=refund"), "missing refund_no");
        row(with(R"("refund_no":"R1")"), "refund_no_on_payment refund_no");
        row(ours("Version=1.0.3 Kind=Order status=FAILED"), "none");
        row(ours("status=paid"), "unknown_word status");
        row(ours("amount=1,5"), "not_an_amount amount");
        row(ours("amount=1.005"), "too_precise amount");
        row(ours("amount=1.5 currency=JPY"), "too_precise amount");
        row(ours("amount=10000000000000"), "too_large amount");
        row(ours("amount=-1"), "negative amount");
        row(ours("amount=-1 part=2"), "none");
        row(ours("currency=RMB"), "unknown_currency currency");
        row(ours("time=11/12/2026"), "not_a_time time");
        row(ours("version=1.5"), "not_a_version version");
        row(ours("payment_no=" + QString(256, 'a')), "none");
        row(ours("payment_no=" + QString(257, 'a')), "id_too_long payment_no");
    }

    void quarantinesWithTheCause()
    {
        QFETCH(QByteArray, record);
        QFETCH(QString, flaw);
        QCOMPARE(flawOf(record.toStdString()), flaw);
    }

    /// A reader remembers the shape of a good record, and takes a short cut for those like it.
    void anEarlierRecordChangesNothing_data()
    {
        QTest::addColumn<QString>("good");
        QTest::newRow("flat") << toQString(ours("fee=0.60"));
        QTest::newRow("numbers and nesting")
            << toQString(with(R"("version":20, "x":{"a":[1.5,"b",true],"fee":7},"paid":null,"名":"单")"));
        QTest::newRow("a field twice") << toQString(with(R"("fee":"0.60")", "fee=0.60"));
        QTest::newRow("capitals") << toQString(ours("fee=0.60")).toUpper();
    }

    void anEarlierRecordChangesNothing()
    {
        QFETCH(QString, good);
        const std::string first = good.trimmed().toStdString();
        const auto readingOf = [](EventReader &reader, const std::string &record) {
            const auto event = reader.read({record}, {});
            std::string packed;
            if (!event)
                return event.error().describe().toStdString();
            eventcodec::appendKey(packed, event->key);
            eventcodec::appendFacts(packed, *event);
            return packed;
        };
        for (std::size_t at = 0; at < first.size(); ++at) {
            for (const char *bytes : {"", "1", "e", "\"", "\\", "\\n", ",", "}", "]", " ", "\t", "\xFF", "é", "-"}) {
                const std::string changed = std::string(first).replace(at, 1, bytes);
                EventReader fresh({});
                EventReader seasoned({});
                QVERIFY(seasoned.read({first}, {}));
                QVERIFY2(readingOf(seasoned, changed) == readingOf(fresh, changed), changed.c_str());
            }
        }
    }

    void requiredFieldsFollowTheFeedAndSpareAnswers()
    {
        const Config config = parseConfig(R"({"channels": {"wechat": {"required": {"channel": ["fee"]}}},
            "feeds": [{"path": "plain"}, {"path": "own", "required": {"channel": ["order_no"]}}]})",
                                          "/")
                                  .value();
        QCOMPARE(flawOf(ours(), config, {.feed = "plain"}), "none");
        QCOMPARE(flawOf(test::theirs(), config, {.feed = "plain"}), "missing_required fee");
        QCOMPARE(flawOf(test::theirs(), config, {.feed = "own"}), "missing_required order_no");
        QCOMPARE(flawOf(test::theirs("order_no=O1"), config, {.feed = "own"}), "none");
        QCOMPARE(flawOf(test::theirs(), config, {.kind = OriginKind::Recheck}), "none");
    }

    void readsTimes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("inLondon");
        const auto row = [](const char *text, const char *inLondon) { QTest::newRow(text) << text << inLondon; };
        for (const char *text :
             {"2026-07-01T13:00:00", "2026-07-01T12:00:00Z", "2026-07-01 20:00:00+08:00", "2026-7-1 13:00",
              "20260701T200000+0800", "20260701130000", "2026-07-01T08:30:00.000-03:30", "2026-07-01 20:00:00 +08"})
            row(text, "2026-07-01T13:00:00+01:00");
        row("2026-07-01T13:00:00.123456789", "2026-07-01T13:00:00.123+01:00");
        row("2026-10-25T01:30:00", "2026-10-25T01:30:00+01:00");
        row("2026-03-29T01:30:00", "2026-03-29T02:30:00+01:00");
        for (const char *text :
             {"2026-02-30T00:00:00", "2026-07-01", "2026-07-01T25:00", "1783000000", "1783000000000",
              "01/07/2026 13:00", "0001-01-01T00:00:00", "2026-07-01T13:00:00+8 h", "2026-07-01T24:00:01",
              "2026-13-01T13:00:00", "2026-07-00T13:00:00", "2026-07-01T13:60:00", "2026-07-01T13:00:61",
              "2026-07-01A13:00:00", "2026-07-01T1;:00:00", "2026-07-01T13:00:001"})
            row(text, "");
    }

    void readsTimes()
    {
        QFETCH(QString, text);
        QFETCH(QString, inLondon);
        const Zone london("Europe/London");
        const std::optional<Instant> time = parseTime(text.toStdString(), london);
        QCOMPARE(time ? toQString(formatTime(*time, london)) : QString(), inLondon);
    }
};

QTEST_GUILESS_MAIN(TestEventReader)
#include "tst_eventreader.moc"
