#include "core/api/facets/records.h"
#include "core/base/timetext.h"
#include "core/cases/quarantinedesk.h"
#include "core/feeds/callbackfeed.h"
#include "core/formats/eventreader.h"
#include "core/queries/dossier.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/steppedcasedesk.h"
#include "tests/support/wechatstandin.h"

#include <QMessageAuthenticationCode>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// This key and the signature that it gives below are the test vector of Adyen's Python library.
constexpr const char *kAdyenKey = "44782DEF547AAA06C910C43932B1EB0C71FC68D9D0C057550C48EC2ACF6BA056";

Json jsonOf(QString text)
{
    return Json::parse(text.replace('\'', '"').toStdString());
}

Callback stripeCallback(const QString &type, const QString &object, Instant signedAt = wallClock())
{
    const QByteArray body = QByteArray::fromStdString(dump(
        {{"type", type.toStdString()}, {"created", toMillis(kStart) / 1000}, {"data", {{"object", jsonOf(object)}}}},
        2));
    const QByteArray time = QByteArray::number(qint64{toMillis(signedAt) / 1000});
    const QByteArray signature =
        QMessageAuthenticationCode::hash(time + '.' + body, "whsec_example", QCryptographicHash::Sha256).toHex();
    return {{{"stripe-signature", "t=" + time + ",v1=00,v1=" + signature}}, body.toStdString()};
}

/// Each item is its signed text, which has the values between colons.
Callback adyenCallback(const QStringList &items)
{
    Json list;
    for (const QString &text : items) {
        const auto value = [&text](int place) { return text.section(':', place, place).toStdString(); };
        const QByteArray signature =
            QMessageAuthenticationCode::hash(text.toUtf8(), QByteArray::fromHex(kAdyenKey), QCryptographicHash::Sha256)
                .toBase64();
        const Json item{{"pspReference", value(0)},
                        {"originalReference", value(1)},
                        {"merchantAccountCode", value(2)},
                        {"merchantReference", value(3)},
                        {"amount", {{"value", std::stoll(value(4))}, {"currency", value(5)}}},
                        {"eventCode", value(6)},
                        {"success", value(7)},
                        {"eventDate", "2026-11-11T07:00:00+01:00"},
                        {"additionalData", {{"hmacSignature", signature.toStdString()}}}};
        list.push_back({{"NotificationRequestItem", item}});
    }
    return {{}, dump({{"notificationItems", list}})};
}

Callback tampered(Callback callback, std::string_view what, std::string_view with)
{
    callback.body = replaced(callback.body, what, with);
    return callback;
}

std::string forwarded(const Callback &callback)
{
    Json json = callback.toJson();
    json["headers"]["Cookie"] = "ours";
    return dump(json) + '\n';
}

FeedConfig feedWith(const Json &callbacks, const QString &path = "callbacks.jsonl")
{
    return valueOrThrow(
               parseConfig(dump(LiveWorkspace::withFeed({{"path", path.toStdString()}, {"callbacks", callbacks}})),
                           "/"))
        .feeds.at(0);
}

/// Returns a line for each thing that the callbacks come to when they are forwarded.
QString readingOf(const Json &settings, const std::vector<Callback> &callbacks)
{
    CallbackTranslator translator(feedWith(settings), {});
    EventReader reader({});
    QStringList lines;
    for (const Callback &callback : callbacks) {
        std::deque<std::string> storage;
        const std::string record = forwarded(callback);
        for (const RawRecords &stretch : translator.translate({{{record}}}, storage)) {
            const Origin origin{
                .side = Side::Channel, .channel = "c", .layout = Layout{.setAside = stretch.setAside}.toText()};
            for (const RawRecord &own : stretch.records) {
                const auto event = reader.read(own, origin);
                lines << (event ? QStringList{toQString(event->key.paymentNo), toQString(event->key.refundNo),
                                              toQString(nameOf(event->status)),
                                              toQString(Money{event->amount, event->currency}.toString()),
                                              toQString(event->currency.code()), toQString(event->channelTxnId),
                                              toQString(event->part),
                                              toQString(formatReading(event->time, Zone("UTC"))).right(8)}
                                      .join(' ')
                                      .simplified()
                                : toQString(nameOf(event.error().flaw)));
            }
        }
    }
    return lines.join('\n');
}

} // namespace

namespace {

Json stripeSettings()
{
    return {{"type", "stripe"}, {"signing_secret", "env:FENHAO_TEST_STRIPE"}};
}

Json adyenSettings()
{
    return {{"type", "adyen"}, {"hmac_key", "env:FENHAO_TEST_ADYEN"}};
}

} // namespace

class TestCallbacks : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("FENHAO_TEST_STRIPE", "whsec_example");
        qputenv("FENHAO_TEST_ADYEN", kAdyenKey);
    }

    void wechatPay()
    {
        const auto reading = [this](const Callback &callback) {
            return readingOf(m_wechat.callbackSettings(), {callback});
        };
        const Callback paid =
            m_wechat.callback("TRANSACTION.SUCCESS", merged(WechatStandIn::resourceOf({}),
                                                            {{"transaction_id", "4200000000202611110000000001"}}));
        QCOMPARE(reading(paid), "P1 success 100.00 CNY 4200000000202611110000000001 06:00:00");
        Json refund = WechatStandIn::resourceOf({"P1", kStart, 3001, 0, "R1"});
        QCOMPARE(reading(m_wechat.callback("REFUND.SUCCESS", refund)), "P1 R1 success 30.01 CNY 06:00:00");
        refund["refund_status"] = "CLOSED";
        refund.erase("success_time");
        QCOMPARE(reading(m_wechat.callback("REFUND.CLOSED", refund)), "P1 R1 revoked 30.01 CNY 06:00:09");
        QCOMPARE(reading(m_wechat.callback("TRANSACTION.SUCCESS", {{"sub_orders", Json::array()}})), "missing");
        QCOMPARE(reading(m_wechat.callback("PAYSCORE.USER_OPEN_SERVICE", {})), "no_order");
        QCOMPARE(reading(tampered(paid, "TRANSACTION", "REFUND")), "not_genuine");
        // WeChat Pay itself has signed this one, but for a merchant with another APIv3 key.
        QCOMPARE(reading(m_wechat.withSignature(replaced(paid.body, "abcdefghijkl", "abcdefghijkm"))), "not_genuine");

        const Json known{{"nonce", "abcdefghijkl"},
                         {"associated_data", "transaction"},
                         {"ciphertext", "Eu6myr+6GaECeJdOZPZ6BX5+6VuIohIa/YHhwRSuBwtALrs9Q43k"}};
        const auto reader = CallbackReader::open(feedWith(m_wechat.callbackSettings()).callbacks.value());
        QCOMPARE(reader->read(m_wechat.withSignature(dump({{"resource", known}})), {})
                     .at(0)
                     .evidence["decrypted"]
                     .get<std::string>(),
                 R"({"out_trade_no":"ORD1"})");
    }

    void alipay()
    {
        const auto reading = [this](const QByteArray &fields) {
            return readingOf(alipaySettings(), {alipayCallback(fields)});
        };
        const QByteArray paid = "gmt_payment=2026-11-11 14:00:00&trade_status=TRADE_SUCCESS";
        QCOMPARE(reading(paid), "P1 success 88.80 CNY 22001 06:00:00");
        QCOMPARE(reading(paid + "&charset=GBK&subject=\xC2\xCC+%20\xB2\xE8&body="),
                 "P1 success 88.80 CNY 22001 06:00:00");
        QCOMPARE(reading("gmt_create=2026-11-11 13:00:00&trade_status=TRADE_CLOSED"),
                 "P1 closed 88.80 CNY 22001 05:00:00");
        QCOMPARE(reading(paid + "&out_biz_no=R2&refund_fee=50.00&gmt_refund=2026-11-11 15:00:00.123"),
                 "P1 R2 pending 50.00 CNY 07:00:00");
        QCOMPARE(reading(paid + "&app_id=2"), "not_genuine");
        QCOMPARE(reading(paid + "&seller_id=2"), "not_genuine");
        QCOMPARE(readingOf(alipaySettings(), {tampered(alipayCallback(paid), "88.80", "98.80")}), "not_genuine");
    }

    void stripe()
    {
        const auto reading = [](const std::vector<Callback> &callbacks) {
            return readingOf(stripeSettings(), callbacks);
        };
        const QString intent = "{'id': 'pi_1', 'amount': 9900, 'amount_received': 1200, 'currency': '%1', "
                               "'latest_charge': 'ch_1', 'metadata': {%2}}";
        const Callback paid = stripeCallback("payment_intent.succeeded", intent.arg("usd", "'payment_no': 'P1'"));
        const QString refund =
            "{'id': 're_1', 'charge': 'ch_1', 'amount': 500, 'currency': 'usd', 'created': 1794380400, 'status': '%1'}";
        QCOMPARE(reading({paid, stripeCallback("refund.created", refund.arg("succeeded")),
                          stripeCallback("refund.failed", refund.arg("failed"))}),
                 "P1 success 12.00 USD ch_1 06:00:00\nP1 re_1 success 5.00 USD re_1 07:00:00\nP1 re_1 revoked 5.00 USD "
                 "re_1 07:00:00");
        QCOMPARE(reading({stripeCallback("refund.created", refund.arg("succeeded"))}), "missing");
        QCOMPARE(reading({stripeCallback("payment_intent.succeeded", intent.arg("jpy", ""))}),
                 "pi_1 success 1200 JPY ch_1 06:00:00");
        QCOMPARE(reading({stripeCallback("payment_intent.succeeded", intent.arg("isk", ""))}),
                 "pi_1 success 12 ISK ch_1 06:00:00");
        QCOMPARE(reading({stripeCallback("charge.succeeded", intent.arg("usd", ""))}), "no_order");
        QCOMPARE(reading({tampered(paid, "1200", "1300")}), "not_genuine");
        QCOMPARE(reading({{{{"stripe-signature",
                             "t=1740794400,v1=32b649a32f630811a822d7e01f38667e136ccb367f8406dbb8cd9cda939437e4"}},
                           R"({"id":"evt_1"})"}}),
                 "no_order");
    }

    void adyen()
    {
        const QString paid = "7914073381342284::TestMerchant:TestPayment-1407325143704:1130:EUR:AUTHORISATION:true";
        QVERIFY(toQString(adyenCallback({paid}).body).contains("coqCmt/IZ4E3CzPvMY8zTjQVL5hYJUiBRg8UU+iCWo0="));
        const auto reading = [](const QStringList &items, const Json &more = Json::object()) {
            return readingOf(merged(adyenSettings(), more), {adyenCallback(items)});
        };
        const QString authorised = "A::M:P1:1130:EUR:AUTHORISATION:true";
        QCOMPARE(reading({authorised, "B:A:M:R1:130:EUR:REFUND:true", "C:A:M:P1:100:EUR:REFUND:true",
                          "D:A:M:R3:1:EUR:REFUND:false"}),
                 "P1 success 11.30 EUR A 06:00:00\nP1 R1 success 1.30 EUR B 06:00:00\nP1 C success 1.00 EUR C "
                 "06:00:00\nno_order");
        QCOMPARE(reading({authorised, "B:A:M:ship:800:EUR:CAPTURE:true"}, {{"capture", "manual"}}),
                 "P1 pending 11.30 EUR A 06:00:00\nP1 success 8.00 EUR A B 06:00:00");
        QCOMPARE(reading({"A::M:P1:15000:IDR:AUTHORISATION:false"}), "P1 closed 15000.00 IDR A 06:00:00");
        QCOMPARE(reading({authorised}, {{"merchant_account", "Other"}}), "no_order");
        QCOMPARE(readingOf(adyenSettings(), {tampered(adyenCallback({authorised}), "1130", "1131")}), "not_genuine");
    }

    void aChannelIsAnsweredAsItExpectsOnceItsCallbackIsStored_data()
    {
        QTest::addColumn<QString>("channel");
        QTest::addColumn<QString>("accepted");
        QTest::addColumn<QString>("refused");
        QTest::newRow("wechat") << "wechat"
                                << "200"
                                << R"(401 {"code":"FAIL")";
        QTest::newRow("alipay") << "alipay"
                                << "200 success"
                                << "401 fail";
        QTest::newRow("stripe") << "stripe"
                                << "200"
                                << "401";
        QTest::newRow("adyen") << "adyen"
                               << "200 [accepted]"
                               << "401";
    }

    void aChannelIsAnsweredAsItExpectsOnceItsCallbackIsStored()
    {
        QFETCH(const QString, channel);
        QFETCH(const QString, accepted);
        QFETCH(const QString, refused);
        const Instant old = wallClock() - 10min;
        const QString intent = "{'id': 'P1', 'amount_received': 1, 'currency': 'usd'}";
        const Callback alipay = alipayCallback("gmt_payment=2026-11-11 14:00:00&trade_status=TRADE_SUCCESS");
        const Callback adyen = adyenCallback({"A::M:P1:1130:EUR:AUTHORISATION:true"});
        const std::map<QString, std::tuple<Json, Callback, Callback>> all{
            {"wechat",
             {m_wechat.callbackSettings(), m_wechat.callback("TRANSACTION.SUCCESS", WechatStandIn::resourceOf({})),
              m_wechat.callback("TRANSACTION.SUCCESS", WechatStandIn::resourceOf({}), old)}},
            {"alipay", {alipaySettings(), alipay, tampered(alipay, "P1", "P2")}},
            {"stripe",
             {stripeSettings(), stripeCallback("payment_intent.succeeded", intent),
              stripeCallback("payment_intent.succeeded", intent, old)}},
            {"adyen", {adyenSettings(), adyen, tampered(adyen, "P1", "P2")}}};
        const auto &[settings, good, bad] = all.at(channel);
        const quint16 port = freePort();
        LiveWorkspace live(LiveWorkspace::withFeed({{"type", "webhook"}, {"listen", port}, {"callbacks", settings}}));
        live.start();
        EVENTUALLY(live.feed().state, FeedState::Live);
        QVERIFY(postCallback(port, bad).startsWith(refused));
        QVERIFY(postCallback(port, {{}, theirs()}).startsWith(refused));
        QTRY_VERIFY(live.feed().error.startsWith("the last callback was refused"));
        QCOMPARE(live.records(), 0);

        QCOMPARE(postCallback(port, good), accepted);
        const Dossier dossier =
            valueOrThrow(live.workbench().ask(call::GetDossier{{channel.toStdString(), "P1", {}}}).result());
        const Json evidence = Json::parse(dossier.evidence.at(0).raw)["callback"];
        const auto kept = evidence[channel == "adyen" ? "item" : "body"].get<std::string>();
        QVERIFY(channel == "adyen" ? toQString(good.body).contains(toQString(kept)) : kept == good.body);
        QCOMPARE(postCallback(port, good), accepted);
        QCOMPARE(live.status().summary.counts.duplicates, 1);
    }

    void forwardedCallbacksCountOnlyIfGenuineAndVerifyWithNoKey()
    {
        SteppedCaseDesk desk;
        const QString path = desk.filePath("callbacks.jsonl");
        desk.configure([&](Config &config) { config.feeds.push_back(feedWith(adyenSettings(), path)); });
        const std::string forged = theirs("payment_no=FORGED");
        appendTo(path, forwarded(adyenCallback(
                           {"A::M:P1:1130:EUR:AUTHORISATION:true", "X::M:report.csv:0:EUR:REPORT_AVAILABLE:true"})) +
                           forged);
        desk.step(1s);
        // After a restart, the refund's payment is known only to the workspace.
        desk.close();
        appendTo(path, adyenCallback({"B:A:M:R1:130:EUR:REFUND:true"}).body + '\n');
        desk.step(1s);
        QCOMPARE(desk.summary().verdicts[Verdict::MissingBusiness], 2);
        QCOMPARE(readDossier(desk.workspace(), {"adyen", "P1", "R1"}).evidence.size(), 1U);
        const std::vector<QuarantineRow> refused = desk.workspace().quarantine().page({}, {}).rows;
        QCOMPARE(refused.size(), 1U);
        QCOMPARE(desk.workspace().quarantine().find(refused.at(0).record).value().raw + '\n', forged);
        QCOMPARE(QuarantineDesk(desk.workspace()).retry({}, {}, desk.act()).readable, 0);

        desk.close();
        qputenv("FENHAO_TEST_ADYEN", "not a key");
        appendTo(path, forwarded(adyenCallback({"C::M:P2:1:EUR:AUTHORISATION:true"})));
        desk.step(1s);
        QCOMPARE(desk.faults(), QStringList());
        QCOMPARE(desk.workspace().feeds().read("feed").status.error, "an HMAC key is hexadecimal digits");
        desk.close();
        qputenv("FENHAO_TEST_ADYEN", kAdyenKey);
        desk.step(1s);
        QCOMPARE(desk.summary().verdicts[Verdict::MissingBusiness], 3);
    }

private:
    Json alipaySettings() const
    {
        return {{"type", "alipay"},
                {"app_id", "1"},
                {"seller_id", "2088"},
                {"public_key_file", m_alipay.publicKey().toStdString()}};
    }

    /// `fields` are not encoded, and replace the usual ones.
    Callback alipayCallback(const QByteArray &fields) const
    {
        std::map<QByteArray, QByteArray> form;
        for (const QByteArray &pair :
             QByteArray("app_id=1&seller_id=2088&out_trade_no=P1&trade_no=22001&total_amount=88.80&" + fields)
                 .split('&'))
            form[pair.split('=').at(0)] = pair.split('=').at(1);
        QByteArrayList plain;
        QByteArrayList encoded{"sign_type=RSA2"};
        for (const auto &[name, value] : form) {
            plain << name + '=' + value;
            encoded << name + '=' + value.toPercentEncoding(" ").replace(' ', '+');
        }
        encoded << "sign=" + m_alipay.sign(plain.join('&')).toPercentEncoding();
        return {{}, encoded.join('&').toStdString()};
    }

    WechatStandIn m_wechat;
    test::Credentials m_alipay;
};

QTEST_GUILESS_MAIN(TestCallbacks)
#include "tst_callbacks.moc"
