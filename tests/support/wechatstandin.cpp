#include "tests/support/wechatstandin.h"

#include "core/base/timetext.h"

#include <QCryptographicHash>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTest>
#include <QUrlQuery>

#include <openssl/evp.h>

namespace fenhao::test {

namespace {

constexpr const char *kKey = "0123456789abcdef0123456789abcdef";
constexpr const char *kNonce = "abcdefghijkl";

QByteArray encrypted(const std::string &plain, const std::string &associated)
{
    const auto bytesOf = [](const char *text) { return reinterpret_cast<const unsigned char *>(text); };
    QByteArray sealed(std::ssize(plain) + 16, '\0');
    auto *out = reinterpret_cast<unsigned char *>(sealed.data());
    int size = 0;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    EVP_EncryptInit_ex(cipher, EVP_aes_256_gcm(), nullptr, bytesOf(kKey), bytesOf(kNonce));
    EVP_EncryptUpdate(cipher, nullptr, &size, bytesOf(associated.data()), static_cast<int>(associated.size()));
    EVP_EncryptUpdate(cipher, out, &size, bytesOf(plain.data()), static_cast<int>(plain.size()));
    EVP_EncryptFinal_ex(cipher, out + plain.size(), &size);
    EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, 16, out + plain.size());
    EVP_CIPHER_CTX_free(cipher);
    return sealed.toBase64();
}

} // namespace

WechatStandIn::WechatStandIn()
{
    qputenv("FENHAO_TEST_V3_KEY", kKey);
    stub.handler = [this](const HttpStub::Request &request) { return serve(request); };
}

Json WechatStandIn::callbackSettings() const
{
    return {{"type", "wechat"},
            {"public_key_file", m_channel.publicKey().toStdString()},
            {"api_v3_key", "env:FENHAO_TEST_V3_KEY"}};
}

Json WechatStandIn::billSettings() const
{
    return {{"type", "wechat"},
            {"merchant_id", "1900000001"},
            {"serial_no", "1"},
            {"private_key", "file:" + m_merchant.privateKey().toStdString()},
            {"public_key_file", m_channel.publicKey().toStdString()},
            {"url", stub.base().toStdString()}};
}

Json WechatStandIn::resourceOf(const BillRow &row)
{
    Json json{{"out_trade_no", row.paymentNo}, {"success_time", formatTime(row.time, Zone("Asia/Shanghai"))}};
    if (row.refundNo.empty())
        json.update({{"trade_state", "SUCCESS"}, {"amount", {{"total", row.amount}, {"currency", "CNY"}}}});
    else
        json.update({{"out_refund_no", row.refundNo},
                     {"refund_status", "SUCCESS"},
                     {"amount", {{"total", 10'000}, {"refund", row.amount}}}});
    return json;
}

Callback WechatStandIn::callback(const std::string &type, const Json &resource, Instant signedAt) const
{
    const Json sealed{{"algorithm", "AEAD_AES_256_GCM"},
                      {"nonce", kNonce},
                      {"associated_data", "transaction"},
                      {"ciphertext", encrypted(dump(resource), "transaction").toStdString()}};
    return withSignature(dump({{"create_time", "2026-11-11T14:00:09+08:00"},
                               {"event_type", type},
                               {"summary", "支付成功"},
                               {"resource", sealed}},
                              1),
                         signedAt);
}

Callback WechatStandIn::withSignature(const std::string &body, Instant signedAt) const
{
    const QByteArray time = QByteArray::number(qint64{toMillis(signedAt) / 1000});
    return {{{"wechatpay-timestamp", time},
             {"wechatpay-nonce", "n"},
             {"wechatpay-serial", "PUB_KEY_ID_1"},
             {"wechatpay-signature", m_channel.sign(time + "\nn\n" + QByteArray::fromStdString(body) + '\n')}},
            body};
}

HttpStub::Response WechatStandIn::serve(const HttpStub::Request &request)
{
    const auto item = [&request](const QString &name) {
        return QRegularExpression(name + R"re(="([^"]*)")re")
            .match(request.headers["authorization"])
            .captured(1)
            .toLatin1();
    };
    if (!m_merchant.verifies("GET\n" + request.target + '\n' + item("timestamp") + '\n' + item("nonce_str") + "\n\n",
                             item("signature")))
        return {401, R"({"code": "SIGN_ERROR"})"};
    const QUrlQuery query(QUrl(request.target).query());
    if (request.target.startsWith("/v3/billdownload/file?"))
        return {200, bills.at(query.queryItemValue("token").toLatin1()) + (damagesBills ? " " : "")};

    const QByteArray kind = request.target.startsWith("/v3/bill/fundflowbill?") ? "funds-" : "";
    const auto bill = bills.find(kind + query.queryItemValue("bill_date").toLatin1());
    Json reply{{"code", missing}};
    if (bill != bills.end()) {
        reply = {{"hash_type", "SHA1"},
                 {"hash_value", QCryptographicHash::hash(bill->second, QCryptographicHash::Sha1).toHex().toStdString()},
                 // Nothing listens on this port, so a client that went there would fail.
                 {"download_url", "http://127.0.0.1:1/v3/billdownload/file?token=" + bill->first.toStdString()}};
    }
    HttpStub::Response response{bill != bills.end() ? 200 : 400, dump(reply)};
    for (const auto &[name, value] : signsReplies ? withSignature(response.body).headers : HttpHeaders())
        response.headers += QByteArray(name + ": " + value + "\r\n").toStdString();
    return response;
}

QString postCallback(quint16 port, const Callback &callback)
{
    QNetworkAccessManager network;
    QNetworkRequest request(QString("http://127.0.0.1:%1/notify").arg(port));
    request.setRawHeader("Content-Type", "application/json");
    for (const auto &[name, value] : callback.headers)
        request.setRawHeader(name, value);
    QNetworkReply *reply = network.post(request, QByteArray::fromStdString(callback.body));
    if (!QTest::qWaitFor([reply] { return reply->isFinished(); }, 60'000))
        return {};
    return (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toString() + ' ' + reply->readAll()).trimmed();
}

} // namespace fenhao::test
