#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/base/job.h"
#include "core/base/timetext.h"
#include "core/lookups/source.h"
#include "tests/support/feeders.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QDateTime>
#include <QFile>
#include <QIODevice>
#include <QRegularExpression>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// JSON is written here with apostrophes for its quotes.
std::string json(const QString &text)
{
    return QString(text).replace('\'', '"').toStdString();
}

Json channelWith(const Json &source, const char *side = "channel")
{
    return {{"channels",
             {{"wechat", {{"ttl_s", 1}, {"recheck", {{side, source}, {"delays_s", {0, 0}}, {"per_second", 1000}}}}}}}};
}

/// The answer in a few words, or the reason why it is unknown.
QString ask(const Json &settings, const Key &key, Side side = Side::Channel)
{
    const Config config = valueOrThrow(parseConfig(dump(settings), "/"));
    const Question question{key, side, {777, Currency()}, kStart};
    const Result<SourceTrial> trial = await(runIn(*QThreadPool::globalInstance(), [&] {
        return trySource(config.channel("wechat").recheck.sources[side].value_or(Connection()), question, config);
    }));
    if (!trial)
        return "unknown: " + trial.error().text;
    const std::optional<EventRow> &event = trial->event;
    if (!event)
        return toQString(nameOf(trial->answer));
    return toQString(std::string(nameOf(event->status)) + ' ' + event->amount.toString() + ' ' +
                     formatTime(event->time, Zone("Asia/Shanghai")).substr(11, 8));
}

} // namespace

class TestSources : public QObject
{
    Q_OBJECT

private slots:
    void wechat_data()
    {
        QTest::addColumn<QString>("refundNo");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("signing");
        QTest::addColumn<QString>("expected");
        const QString order = "{'out_trade_no': 'P|*1', 'trade_state': '%1', 'transaction_id': '42', 'success_time': "
                              "'2026-11-11T14:00:03+08:00',"
                              " 'amount': {'total': 12801, 'payer_total': 12000, 'currency': 'CNY'}}";
        const QString refund = "{'out_trade_no': 'P|*1', 'out_refund_no': 'R@1', 'status': '%1', 'create_time': "
                               "'2026-11-11T15:00:00+08:00',"
                               " 'amount': {'total': 12801, 'refund': 50, 'refund_fee': 1}}";
        const auto add = [](const char *name, int status, const QString &body, const char *expected,
                            const char *signing = "good") {
            QTest::newRow(name) << (QString(name).startsWith("refund ") ? "R@1" : "") << status << body << signing
                                << expected;
        };
        add("paid", 200, order.arg("SUCCESS"), "success 128.01 14:00:03");
        add("paid and since refunded", 200, order.arg("REFUND"), "success 128.01 14:00:03");
        add("revoked", 200, order.arg("REVOKED"), "revoked 128.01");
        add("not paid", 200, "{'out_trade_no': 'P|*1', 'trade_state': 'NOTPAY'}", "pending 7.77 14:00:00");
        add("closed", 200, "{'out_trade_no': 'P|*1', 'trade_state': 'CLOSED'}", "closed 7.77");
        add("paid, with no amount", 200, "{'out_trade_no': 'P|*1', 'trade_state': 'SUCCESS'}",
            "unknown: the reply is not an event: amount");
        add("a new state", 200, order.arg("LEVITATING"), "unknown: the state “LEVITATING”");
        add("another order", 200, order.arg("SUCCESS").replace("*1", "*2"), "unknown: the reply is about another");
        add("no such order", 404, "{'code': 'ORDER_NOT_EXIST'}", "absent");
        add("no such order, unsigned", 404, "{'code': 'ORDER_NOT_EXIST'}", "unknown: the message is not signed",
            "none");
        add("a wrong signature", 200, order.arg("SUCCESS"), "unknown: the message’s signature", "wrong");
        add("an old signature", 200, order.arg("SUCCESS"), "unknown: the message was signed more", "old");
        add("throttled", 429, "{'code': 'FREQUENCY_LIMITED', 'message': '慢'}",
            "unknown: HTTP 429 FREQUENCY_LIMITED 慢");
        add("refund under way", 200, refund.arg("PROCESSING"), "success 0.50 15:00:00");
        add("refund that failed", 200, refund.arg("CLOSED"), "revoked 0.50");
        add("refund never made", 404, "{'code': 'RESOURCE_NOT_EXISTS'}", "absent");
        add("refund of a wrong merchant", 404, "{'code': 'MCH_NOT_EXISTS'}", "unknown: HTTP 404 MCH_NOT_EXISTS");
    }

    void wechat()
    {
        QFETCH(QString, refundNo);
        QFETCH(int, status);
        QFETCH(QString, body);
        QFETCH(QString, signing);
        QFETCH(QString, expected);
        HttpStub stub;
        stub.handler = [&](const HttpStub::Request &request) -> HttpStub::Response {
            const auto item = [header = QString(request.headers["authorization"])](const QString &name) {
                return QRegularExpression("^WECHATPAY2-SHA256-RSA2048 .*\\b" + name + "=\"(.*?)\"")
                    .match(header)
                    .captured(1)
                    .toUtf8();
            };
            if (item("mchid") != "1900" || item("serial_no") != "ABC" ||
                !m_merchant.verifies("GET\n" + request.target + '\n' + item("timestamp") + '\n' + item("nonce_str") +
                                         "\n\n",
                                     item("signature")))
                return {401, json("{'code': 'SIGN_ERROR'}")};
            const std::string time = std::to_string(QDateTime::currentSecsSinceEpoch() - (signing == "old" ? 400 : 0));
            const QByteArray signature = (signing == "wrong" ? m_merchant : m_channel)
                                             .sign(QByteArray::fromStdString(time + "\nN\n" + json(body) + '\n'));
            return {status, json(body),
                    signing == "none"
                        ? ""
                        : "Wechatpay-Timestamp: " + time +
                              "\r\nwechatpay-nonce: N\r\nWechatpay-Signature: " + signature.toStdString() + "\r\n"};
        };
        const QString answer = ask(channelWith({{"type", "wechat"},
                                                {"url", stub.base().toStdString()},
                                                {"merchant_id", 1900},
                                                {"serial_no", "ABC"},
                                                {"private_key", "file:" + m_merchant.privateKey().toStdString()},
                                                {"public_key_file", m_channel.certificate().toStdString()}}),
                                   {"wechat", "P|*1", refundNo.toStdString()});
        QVERIFY2(answer.startsWith(expected), qPrintable(answer));
        QCOMPARE(stub.requests.at(0).target, refundNo.isEmpty()
                                                 ? "/v3/pay/transactions/out-trade-no/P%7C%2A1?mchid=1900"
                                                 : "/v3/refund/domestic/refunds/R%401");
    }

    void wechatsKeyIsChosenByTheSerialThatItNames()
    {
        const Credentials next;
        const Credentials bare;
        const QTemporaryDir folder;
        const auto contents = [](const QString &path) { return runProgram("cat", {path}).toStdString(); };
        overwrite(folder.filePath("keys.pem"),
                  contents(m_channel.certificate()) + contents(bare.publicKey()) + contents(next.certificate()));
        const auto serialOf = [](const Credentials &own) {
            return runProgram("openssl", {"x509", "-noout", "-serial", "-in", own.certificate()}).trimmed().mid(7);
        };
        const auto askSigned = [&](const Credentials &signer, const QByteArray &serial) {
            const std::string body = json("{'code': 'ORDER_NOT_EXIST'}");
            const std::string time = std::to_string(QDateTime::currentSecsSinceEpoch());
            HttpStub stub;
            stub.response = {
                404, body,
                "Wechatpay-Timestamp: " + time + "\r\nWechatpay-Nonce: N\r\nWechatpay-Serial: " + serial.toStdString() +
                    "\r\nWechatpay-Signature: " +
                    signer.sign(QByteArray::fromStdString(time + "\nN\n" + body + '\n')).toStdString() + "\r\n"};
            return ask(channelWith({{"type", "wechat"},
                                    {"url", stub.base().toStdString()},
                                    {"merchant_id", 1900},
                                    {"serial_no", "ABC"},
                                    {"private_key", "file:" + m_merchant.privateKey().toStdString()},
                                    {"public_key_file", folder.filePath("keys.pem").toStdString()}}),
                       {"wechat", "P1", ""});
        };
        QCOMPARE(askSigned(m_channel, serialOf(m_channel)), "absent");
        QCOMPARE(askSigned(next, serialOf(next)), "absent");
        QCOMPARE(askSigned(bare, "PUB_KEY_ID_0119"), "absent");
        QVERIFY(askSigned(next, serialOf(m_channel)).startsWith("unknown: the message’s signature"));
        QVERIFY(askSigned(m_merchant, "5157F09E").contains("5157F09E"));
    }

    void alipay_data()
    {
        QTest::addColumn<QString>("refundNo");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("signing");
        QTest::addColumn<QString>("expected");
        const QString trade = "{ 'code' : '10000', 'out_trade_no': 'P 1+&', 'subject': '\\u4e00 \\/ }', "
                              "'trade_status': '%1', 'total_amount': '88.8'%2 }";
        const QString paid = ", 'send_pay_date': '2026-11-11 14:00:03'";
        const QString refund = "{'code': '10000', 'out_trade_no': 'P 1+&', 'out_request_no': 'R1', 'total_amount': "
                               "'88.8', 'refund_amount': '8'%1}";
        const QString missing = "{'code': '40004', 'sub_code': 'ACQ.TRADE_NOT_EXIST', 'total_amount': '0.00'}";
        const auto add = [](const char *name, const QString &node, const char *expected, const char *signing = "good") {
            QTest::newRow(name) << (QString(name).startsWith("refund ") ? "R1" : "") << node << signing << expected;
        };
        add("paid", trade.arg("TRADE_SUCCESS", paid), "success 88.80 14:00:03");
        add("finished", trade.arg("TRADE_FINISHED", paid), "success 88.80 14:00:03");
        add("closed by a full refund", trade.arg("TRADE_CLOSED", paid), "success 88.80 14:00:03");
        add("closed, with no word of a payment", trade.arg("TRADE_CLOSED", ""), "pending 88.80");
        add("waiting", trade.arg("WAIT_BUYER_PAY", ""), "pending 88.80");
        add("no such trade", missing, "absent");
        add("no such trade, unsigned", missing, "unknown: the reply’s signature", "none");
        add("a wrong signature", trade.arg("TRADE_SUCCESS", paid), "unknown: the reply’s signature", "wrong");
        add("a failure", "{'code': '40004', 'sub_code': 'ACQ.SYSTEM_ERROR'}", "unknown: 40004 ACQ.SYSTEM_ERROR");
        add("not JSON", "<html>", "unknown: the reply is not one of Alipay’s");
        add("refund made", refund.arg(", 'refund_status': 'REFUND_SUCCESS', 'gmt_refund_pay': '2026-11-11 15:00:00'"),
            "success 8.00 15:00:00");
        add("refund not made", refund.arg(""), "absent");
    }

    void alipay()
    {
        QFETCH(QString, refundNo);
        QFETCH(QString, node);
        QFETCH(QString, signing);
        QFETCH(QString, expected);
        HttpStub stub;
        QMap<QByteArray, QByteArray> sent;
        stub.handler = [&](const HttpStub::Request &request) -> HttpStub::Response {
            for (QByteArray pair :
                 (request.target.mid(request.target.indexOf('?') + 1) + '&' + request.body).split('&'))
                sent[pair.left(pair.indexOf('='))] =
                    QByteArray::fromPercentEncoding(pair.replace('+', ' ').mid(pair.indexOf('=') + 1));
            const QByteArray signature = sent.take("sign");
            QByteArrayList pairs;
            for (const auto &[name, value] : sent.asKeyValueRange())
                pairs << name + '=' + value;
            if (!m_merchant.verifies(pairs.join('&'), signature))
                return {200, json("{'error_response': {'code': '40002', 'sub_code': 'isv.invalid-signature'}}")};
            const QByteArray own =
                (signing == "wrong" ? m_merchant : m_channel).sign(QByteArray::fromStdString(json(node)));
            return {200, json("{'" + QString(sent["method"]).replace('.', '_') + "_response': " + node +
                              (signing == "none" ? "" : " ,'sign': '" + QString(own).replace("/", "\\/") + "'") + '}')};
        };
        // As Alipay's own tool gives a key.
        qputenv("FENHAO_TEST_KEY", runProgram("grep", {"-v", "^-", m_merchant.privateKey()}).replace('\n', ""));
        const QString answer = ask(channelWith({{"type", "alipay"},
                                                {"url", stub.base().toStdString()},
                                                {"app_id", "2021"},
                                                {"private_key", "env:FENHAO_TEST_KEY"},
                                                {"public_key_file", m_channel.publicKey().toStdString()}}),
                                   {"wechat", "P 1+&", refundNo.toStdString()});
        QVERIFY2(answer.startsWith(expected), qPrintable(answer));
        QCOMPARE(sent["method"], refundNo.isEmpty() ? "alipay.trade.query" : "alipay.trade.fastpay.refund.query");
        QCOMPARE(Json::parse(sent["biz_content"].toStdString())["out_trade_no"].get<std::string>(), "P 1+&");
        QVERIFY(std::abs(QDateTime::fromString(sent["timestamp"] + "+08:00", Qt::ISODate)
                             .secsTo(QDateTime::currentDateTimeUtc())) < 600);
    }

    void aDatabase_data()
    {
        QTest::addColumn<QString>("driver");
        for (const char *driver : {"mysql", "postgresql", "sqlite"})
            QTest::newRow(driver) << driver;
    }

    void aDatabase()
    {
        QFETCH(QString, driver);
        const SqlServer server(driver);
        server.run(eventsTable(driver) +
                   insertEvents({ours("amount=9999999999999.99"), ours("refund_no=R1 amount=0.10"),
                                 ours("payment_no=TWO"), ours("payment_no=TWO")},
                                driver));
        const auto askWith = [&](const Json &queries, const std::string &paymentNo, const std::string &refundNo = {}) {
            return ask(channelWith(merged(merged(server.settings(), {{"type", "sql"}}), queries), "business"),
                       {"wechat", paymentNo, refundNo}, Side::Business);
        };
        const Json payments{
            {"query",
             "SELECT * FROM events WHERE payment_no = :payment_no AND channel = :channel AND refund_no IS NULL;"}};
        QCOMPARE(askWith(payments, "P1"), "success 9999999999999.99 14:00:00");
        QCOMPARE(askWith(payments, "P2"), "absent");
        QCOMPARE(askWith(payments, "x\\' OR '1' = '1"), "absent");
        QCOMPARE(askWith(payments, "TWO"), "unknown: the query gave more than one row");
        QCOMPARE(askWith(payments, "P1", "R1"), "not_asked");
        QCOMPARE(askWith(merged(payments, {{"refund_query", "SELECT payment_no, refund_no, status, time, amount FROM "
                                                            "events WHERE refund_no = :refund_no -- ours"}}),
                         "P1", "R1"),
                 "success 0.10 14:00:00");
        QVERIFY(askWith({{"query", "SELECT nope FROM events WHERE payment_no = :payment_no"}}, "P1").contains("nope"));
        if (driver == "sqlite")
            return;
        server.run(driver == "mysql"
                       ? "DELIMITER $$\nCREATE FUNCTION wipe() RETURNS INT BEGIN DELETE FROM events; RETURN 1; END$$"
                       : "CREATE FUNCTION wipe() RETURNS INT LANGUAGE SQL AS 'DELETE FROM events; SELECT 1';");
        const QString refusal = askWith({{"query", "SELECT wipe() AS gone WHERE :payment_no <> ''"}}, "P1");
        QVERIFY2(refusal.contains(QRegularExpression("read.only", QRegularExpression::CaseInsensitiveOption)),
                 qPrintable(refusal));
    }

    void aDifferenceInFieldsIsRecheckedThroughAMappingWithASecretHeader()
    {
        HttpStub stub;
        stub.response = {
            200, json("{'data': {'no': 'P1', 'fen': 9900, 'state': 'PAID', 'at': '2026-11-11 14:00:00', 'rev': 2}}")};
        qputenv("FENHAO_TEST_TOKEN", "open-sesame");
        Json config = channelWith({{"url", stub.url().toStdString()},
                                   {"headers", {{"Authorization", "Bearer env:FENHAO_TEST_TOKEN"}}},
                                   {"profile", "shop"}},
                                  "business");
        config["profiles"]["shop"] = Json::parse(
            json("{'unit': 'minor', 'status_words': {'paid': 'success'}, 'columns': {'payment_no': 'data.no',"
                 "'amount': 'data.fen', 'status': 'data.state', 'time': 'data.at', 'version': 'data.rev'}}"));
        LiveWorkspace live(merged(config, LiveWorkspace::withFeed({{"path", "day.jsonl"}})));
        overwrite(live.filePath("day.jsonl"), ours() + theirs("amount=99.00") + trade());
        live.start();
        EVENTUALLY(live.status().summary.verdicts[Verdict::Matched], 4);
        QCOMPARE(valueOrThrow(live.workbench().ask(call::ListCases{}).result()).total, 0);
        QCOMPARE(stub.requests.at(0).headers["authorization"], "Bearer open-sesame");
        QCOMPARE(valueOrThrow(live.workbench().ask(call::Verify{}).result()).faults, QStringList());
        live.stop();
        QFile workspace(live.path());
        QVERIFY(workspace.open(QIODevice::ReadOnly));
        const QByteArray stored = workspace.readAll();
        QVERIFY(stored.contains("env:FENHAO_TEST_TOKEN") && !stored.contains("open-sesame"));
    }

    void aSourceThatKeepsFailingIsPausedWithOneAlert()
    {
        HttpStub stub;
        stub.response.status = 503;
        LiveWorkspace live(
            merged(channelWith({{"url", stub.url().toStdString()}}), LiveWorkspace::withFeed({{"path", "day.jsonl"}})));
        for (int number = 0; number < 80; ++number)
            appendTo(live.filePath("day.jsonl"), ours(QString("payment_no=P%1").arg(number)));
        appendTo(live.filePath("day.jsonl"), trade());
        live.start();
        EVENTUALLY(live.alerts().count("source_paused"), 1);
        const auto lastWord = [&live] {
            return valueOrThrow(live.workbench().ask(call::GetDossier{{"wechat", "P79", {}}}).result())
                .rechecks.back()
                .detail;
        };
        EVENTUALLY(lastWord(), "the source is paused: HTTP 503");
        QCOMPARE(live.status().openCases(), 0);
        stub.response.status = 404;
        EVENTUALLY(live.status().openCases(), 80);
        EVENTUALLY(live.alerts().count("source_paused"), 0);
    }

private:
    /// Three matches an hour later, which carry both watermarks past the TTL.
    static std::string trade()
    {
        std::string lines;
        for (const char *number : {"payment_no=T1", "payment_no=T2", "payment_no=T3"})
            lines += ours(number, kStart + std::chrono::hours(1)) + theirs(number, kStart + std::chrono::hours(1));
        return lines;
    }

    Credentials m_merchant;
    Credentials m_channel;
};

QTEST_GUILESS_MAIN(TestSources)
#include "tst_sources.moc"
