#include "core/api/facets/reports.h"
#include "core/base/timetext.h"
#include "core/formats/eventreader.h"
#include "core/formats/json/envelope.h"
#include "tests/support/bills.h"
#include "tests/support/liveworkspace.h"

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// JSON is written here with apostrophes for its quotes.
std::string json(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

Json configWith(const std::string &rules)
{
    return Json::parse(json(
        "{'feeds': [{'name': 'db', 'path': 'db.jsonl', 'side': 'business', 'channel': 'wechat', 'profile': 'orders'},"
        "{'path': 'theirs.jsonl'}], 'profiles': {'orders': {'binlog': " +
        rules +
        ", 'columns': {'payment_no': 'no', 'amount': 'total', 'status': 'state', 'time': ['paid_at', 'made_at']},"
        "'status_words': {'0': 'pending', '1': 'success', '2': 'success'}}}}"));
}

std::string row(const std::string &total = "'12.34'", const std::string &paidAt = "'2026-11-11 14:00:00'",
                const std::string &more = {})
{
    return "{'no': 'P1', 'state': 1, 'total': " + total + ", 'paid_at': " + paidAt + more + '}';
}

std::string canal(const std::string &type, const std::string &rows, const std::string &old = "null", int second = 0)
{
    return json(
        "{'data': [" + rows + "], 'database': 'shop', 'es': " + std::to_string(toMillis(kStart) + second * 1000LL) +
        ", 'id': 3, 'isDdl': false, 'old': " + old + ", 'table': 'orders_07', 'ts': 1, 'type': '" + type + "'}");
}

std::string maxwell(const std::string &type, const std::string &data)
{
    return json("{'database': 'shop', 'table': 'orders', 'type': '" + type + "', 'ts': 1794376800, 'data': " + data +
                '}');
}

std::string debezium(const std::string &op, const std::string &after, const std::string &before = "null")
{
    return json("{'before': " + before + ", 'after': " + after +
                ", 'source': {'db': 'shop', 'table': 'orders', 'ts_ms': 0, 'snapshot': true}, 'op': '" + op + "'}");
}

std::string columns(const std::string &timeType)
{
    return "[{'type': 'bytes', 'name': 'org.apache.kafka.connect.data.Decimal', 'parameters': {'scale': '2'}, 'field': "
           "'total'},"
           "{'name': 'io.debezium.time." +
           timeType + "', 'field': 'paid_at'}]";
}

std::string withSchema(const std::string &after, const std::string &timeType = "Timestamp")
{
    return json("{'schema': {'type': 'struct', 'fields': [{'field': 'after', 'fields': " + columns(timeType) +
                "}]}, 'payload': " + debezium("c", after) + '}');
}

/// 14:00 on the wall, sent as if that were UTC.
const std::string kWallClock = "1794405600000";

} // namespace

class TestBinlog : public QObject
{
    Q_OBJECT

private slots:
    void readsAMessage_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const std::string &message, const char *expected,
                            const char *rules = "{}") {
            QTest::newRow(name) << toQString(message) << rules << expected;
        };
        const char *usual = "P1 success 12.34 2026-11-11T14:00:00+08:00";
        add("canal", canal("INSERT", row()), usual);
        add("canal, two rows", canal("UPDATE", row() + ',' + row("'5'"), "[{'state': '0'}, {'state': '0'}]"),
            "P1 success 12.34 2026-11-11T14:00:00+08:00|P1 success 5.00 2026-11-11T14:00:00+08:00");
        add("canal, sharded", canal("INSERT", row()), usual, "{'table': 'shop.ORDERS_*'}");
        add("canal, another table", canal("INSERT", row()), "no_order orders_07", "{'table': 'orders'}");
        add("canal, ddl", json("{'data': null, 'isDdl': true, 'type': 'ALTER', 'table': 'orders'}"), "no_order alter");
        add("canal, emptied", json("{'data': null, 'isDdl': true, 'type': 'TRUNCATE', 'table': 'orders'}"),
            "table_emptied orders");
        add("maxwell", maxwell("insert", row("12.34")), usual);
        add("maxwell, long id",
            maxwell("bootstrap-insert", "{'NO': 9007199254740993123456, 'state': 2, 'total': 2257.99, 'made_at': "
                                        "'2026-11-11 14:00:00.250000', 'paid_at': '0000-00-00 00:00:00'}"),
            "9007199254740993123456 success 2257.99 2026-11-11T14:00:00.250+08:00");
        add("maxwell, no row", maxwell("bootstrap-start", "{}"), "no_order bootstrap-start");
        add("schema", withSchema(row("'BNI='", kWallClock)), usual);
        add("schema, micros", withSchema(row("'AIA='", kWallClock + "000"), "MicroTimestamp"),
            "P1 success 1.28 2026-11-11T14:00:00+08:00");
        add("schema, a real instant", withSchema(row("'JxA='", "'2026-11-11T06:00:00Z'"), "ZonedTimestamp"),
            "P1 success 100.00 2026-11-11T14:00:00+08:00");
        add("schema, ISO wall clock", withSchema(row("'AA=='", "'2026-11-11T14:00:00Z'"), "IsoTimestamp"),
            "P1 success 0.00 2026-11-11T14:00:00+08:00");
        add("schema, negative", withSchema(row("'+y4='", kWallClock)), "negative -12.34");
        add("schema, not base64", withSchema(row("'12.34'", kWallClock)), "not_an_amount 12.34");
        add("bare, text", debezium("r", row("'12.34'", kWallClock)), usual);
        add("bare, number", debezium("u", row("1234", kWallClock + "000")),
            "P1 success 1234.00 2026-11-11T14:00:00+08:00");
        add("bare, could be either", debezium("c", row("'1234'")), "maybe_base64 1234");
        add("bare, said to be text", debezium("c", row("'1234'")), "P1 success 1234.00 2026-11-11T14:00:00+08:00",
            "{'decimals': 'text'}");
        add("bare, said to be base64", debezium("c", row("'AeII'")), usual, "{'decimals': 'base64', 'scale': 4}");
        add("bare, own scale", debezium("c", row("{'scale': 2, 'value': 'BNI='}")), usual);
        add("bare, Unix time", debezium("c", row("12.34", "1794376800000")), usual, "{'unix_times': true}");
        add("bare, Unix seconds", debezium("c", row("12.34", "1794376800")), usual);
        add("deleted", debezium("d", "null", row()), usual);
        add("flattened", json(row("'12.34'", kWallClock, ", '__op': 'u', '__deleted': 'false'")), usual);
        add("flattened, with schema",
            json("{'schema': {'fields': " + columns("Timestamp") + "}, 'payload': " + row("'BNI='", kWallClock) + '}'),
            usual);
        add("canal, snapshot", canal("INIT", row()), usual);
        add("canal, unknown type", canal("UPSERT", row()), "unknown_change upsert");
        add("canal, unknown type elsewhere", canal("UPSERT", row()), "no_order upsert", "{'table': 'other'}");
        add("debezium, unknown type", debezium("x", row()), "unknown_change x");
        const std::string inPostgres =
            replaced(debezium("c", row("12.34")), json("'db'"), json("'schema': 'public', 'db'"));
        add("postgres", inPostgres, usual, "{'table': 'public.orders'}");
        add("postgres, in full", inPostgres, usual, "{'table': 'shop.public.orders'}");
        add("deleted, by another key", debezium("d", "null", "{'id': 7}"), "bare_delete ");
        add("deleted, and not to be reported", debezium("d", "null", "{'id': 7}"), "no_order delete",
            "{'report_deletes': false}");
        const std::string made = ", 'made_at': '2026-11-11 14:00:00'";
        add("the epoch for never", debezium("c", row("12.34", "0", made)), usual);
        add("a placeholder", maxwell("insert", row("12.34", "'N/A'", made)), usual);
        add("maxwell, a TIMESTAMP", maxwell("insert", row("12.34", "'2026-11-11 06:00:00'")), usual);
        add("maxwell, a DATETIME of eight hours ago", maxwell("update", row("12.34", "'2026-11-11 06:00:00'")),
            "P1 success 12.34 2026-11-11T06:00:00+08:00");
        const auto typed = [](const std::string &type) {
            return canal("UPDATE", row("'12.34'", "'2026-11-10 06:00:00'", ", 'changed_at': '2026-11-11 06:00:00'"),
                         "[{'changed_at': null}], 'mysqlType': {'paid_at': '" + type +
                             "', 'changed_at': 'timestamp(3)'}");
        };
        add("canal in UTC, a TIMESTAMP", typed("timestamp"), "P1 success 12.34 2026-11-10T14:00:00+08:00");
        add("canal in UTC, a DATETIME", typed("datetime"), "P1 success 12.34 2026-11-10T06:00:00+08:00");
        add("tombstone", "null", "no_order tombstone");
        add("tombstone, with schema", json("{'schema': null, 'payload': null}"), "no_order tombstone");
        add("heartbeat", json("{'ts_ms': 1}"), "no_order heartbeat");
        add("torn", canal("INSERT", row() + ',' + row()).substr(0, 200), "not_json ");
        add("rows that are not objects", canal("INSERT", "1, []"), "missing |missing ");
    }

    void readsAMessage()
    {
        QFETCH(QString, message);
        QFETCH(QString, rules);
        QFETCH(QString, expected);
        const Config config = valueOrThrow(parseConfig(dump(configWith(rules.toStdString())), "/"));
        QCOMPARE(valueOrThrow(parseConfig(formatConfig(config), "/")), config);
        EventReader reader(config);
        const std::string bytes = message.toStdString();
        std::vector<RawRecord> records{{bytes}};
        std::deque<std::string> storage;
        separateRows(records, storage);
        const Origin origin{
            .side = Side::Business, .channel = "wechat", .layout = Layout{.mapping = "orders"}.toText()};
        QStringList read;
        for (const RawRecord &record : records) {
            const auto event = reader.read(record, origin);
            read << toQString(event ? std::string(event->key.paymentNo) + ' ' + std::string(nameOf(event->status)) +
                                          ' ' + formatDecimal(event->amount, 2) + ' ' +
                                          formatTime(event->time, Zone("Asia/Shanghai"))
                                    : std::string(nameOf(event.error().flaw)) + ' ' + event.error().excerpt);
        }
        QCOMPARE(read.join('|'), expected);
    }

    void theLastChangeStands_data()
    {
        QTest::addColumn<QString>("messages");
        const auto add = [](const char *name, const std::string &first, const std::string &second) {
            QTest::newRow(name) << toQString(first + '\n' + second + '\n');
        };
        const std::string toNinety = canal("UPDATE", row("'90'"), "[{'total': '100'}]");
        add("within a second", toNinety, canal("UPDATE", row(), "[{'total': '90'}]"));
        add("between two words for one status", toNinety,
            canal("UPDATE", replaced(row(), "'state': 1", "'state': 2"), "[{'total': '90', 'state': 1}]", 1));
        const auto atPlace = [](const std::string &place, const std::string &total, const std::string &was) {
            return replaced(debezium("u", row(total), row(was)), json("'ts_ms': 0"),
                            json("'ts_ms': 1794376800000, " + place));
        };
        add("by MySQL's position", atPlace("'pos': 900", "12.34", "90"), atPlace("'pos': 400", "90", "100"));
        add("by PostgreSQL's position", atPlace("'lsn': 80000000900", "12.34", "90"),
            atPlace("'lsn': 80000000400", "90", "100"));
        add("by the rows of a transaction",
            maxwell("update", row("12.34") + ", 'old': {'total': 90}, 'position': 'log.01:400', 'commit': true"),
            maxwell("update", row("90") + ", 'old': {'total': 100}, 'position': 'log.01:400', 'xoffset': 3"));
    }

    void theLastChangeStands()
    {
        QFETCH(QString, messages);
        LiveWorkspace live(configWith("{}"));
        appendTo(live.filePath("theirs.jsonl"), theirs("amount=12.34"));
        appendTo(live.filePath("db.jsonl"), canal("INSERT", row("'100'")) + '\n' + messages.toStdString());
        live.runUntilIdle();
        QCOMPARE(live.status().summary.verdicts[Verdict::Matched], 1);
        QCOMPARE(valueOrThrow(live.workbench().ask(call::Verify{}).result()).faults, QStringList());
    }

    void aDeleteThatHasOnlyThePaymentsNumberIsAFinding()
    {
        LiveWorkspace live(configWith("{}"));
        appendTo(live.filePath("theirs.jsonl"), theirs("amount=12.34"));
        appendTo(live.filePath("db.jsonl"), debezium("c", row("12.34")) + '\n' +
                                                replaced(debezium("d", "null", "{'no': 'P1'}"), json("'ts_ms': 0"),
                                                         json("'ts_ms': 1794376900000")) +
                                                '\n');
        live.runUntilIdle();
        const Summary summary = live.status().summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], 1);
        QCOMPARE(summary.findings.size(), 1U);
        QCOMPARE(summary.findings.front().atRisk.toString(), "12.34");
    }

    void anOrdersLifeInTheBinlog()
    {
        LiveWorkspace live(configWith("{}"));
        const auto happen = [&live](const std::string &message) {
            appendTo(live.filePath("db.jsonl"), message + '\n');
            live.runUntilIdle();
            return live.status().summary;
        };
        const std::string time = "'2026-11-11 14:00:00'";
        appendTo(live.filePath("theirs.jsonl"), theirs("amount=12.34"));
        QCOMPARE(happen(canal("INSERT",
                              "{'no': 'P1', 'state': '0', 'total': '1234', 'paid_at': null, 'made_at': " + time + '}'))
                     .verdicts[Verdict::MissingBusiness],
                 1);
        QCOMPARE(
            happen(canal("UPDATE", row("'1234'"), "[{'state': '0', 'paid_at': null}]", 1)).verdicts[Verdict::Mismatch],
            1);
        QCOMPARE(happen(canal("UPDATE", row("'1234'", time, ", 'remark': 'gift'"), "[{'remark': 'x'}]", 2))
                     .counts.duplicates,
                 1);
        QCOMPARE(happen(canal("UPDATE", row(), "[{'total': '1234'}]", 3)).verdicts[Verdict::Matched], 1);

        const Summary deleted = happen(
            canal("DELETE", row() + ",{'no': 'P2', 'state': '0', 'total': '1', 'made_at': " + time + '}', "null", 4));
        QCOMPARE(deleted.findings.size(), 1U);
        QCOMPARE(deleted.findings.front().kind, CaseKind::Deleted);
        QCOMPARE(deleted.findings.front().atRisk.toString(), "12.34");
        QCOMPARE(deleted.bridges.front().totals[Side::Business], Minor{1234});
        QVERIFY(happen(canal("INSERT", row(), "null", 5)).findings.empty());
        QCOMPARE(valueOrThrow(live.workbench().ask(call::Verify{}).result()).faults, QStringList());
    }
};

QTEST_GUILESS_MAIN(TestBinlog)
#include "tst_binlog.moc"
