#include "core/lookups/wechatsource.h"

#include "core/base/result.h"
#include "core/lookups/channelevent.h"
#include "core/net/secrets.h"

#include <QDateTime>
#include <QUuid>

namespace fenhao {
namespace {

constexpr qint64 kMostSkewSeconds = 300;

std::optional<Status> statusOf(const std::string &word, bool refund)
{
    using Words = std::map<std::string, Status>;
    // REFUND is a payment that was made, and of which a refund was started.
    static const Words payments{{"SUCCESS", Status::Success}, {"REFUND", Status::Success},
                                {"NOTPAY", Status::Pending},  {"USERPAYING", Status::Pending},
                                {"CLOSED", Status::Closed},   {"PAYERROR", Status::Closed},
                                {"REVOKED", Status::Revoked}};
    // Once a refund is accepted the money has left, unless it is closed.
    static const Words refunds{{"SUCCESS", Status::Success},
                               {"PROCESSING", Status::Success},
                               {"ABNORMAL", Status::Success},
                               {"CLOSED", Status::Revoked}};
    const Words &words = refund ? refunds : payments;
    const auto found = words.find(word);
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

ChannelEvent eventOf(const JsonPart::Members &order, Status status, bool refund)
{
    const JsonPart::Members amount = order["amount"].members();
    const std::string code = amount["currency"].isNull() ? "CNY" : amount["currency"].text();
    const auto minor = parseDecimal(amount[refund ? "refund" : "total"].text(), 0, kAmountDigits + 2);
    return {order["out_trade_no"].text(),
            refund ? order["out_refund_no"].text() : std::string(),
            status,
            minor ? formatDecimal(*minor, Currency::fromCode(code).value_or(Currency()).decimals()) : std::string(),
            code,
            order[refund ? "create_time" : "success_time"].text(),
            order[refund ? "refund_id" : "transaction_id"].text()};
}

} // namespace

WechatSource::WechatSource(const Connection &connection, int perSecond)
    : WebSource(connection, perSecond)
    , m_connection(connection)
    , m_ours(RsaKey::privateKey(Secrets::reveal(connection, Option::PrivateKey)))
    , m_theirs(RsaKey::publicKeysIn(connection.text(Option::PublicKeyFile)))
{}

HttpRequest WechatSource::requestFor(const Question &question) const
{
    const QByteArray merchant = m_connection.text(Option::MerchantId).toUtf8().toPercentEncoding();
    const QByteArray number = QByteArray::fromStdString(question.key.number()).toPercentEncoding();
    QByteArray base = m_connection.text(Option::Url).toUtf8();
    base.chop(base.endsWith('/') ? 1 : 0);
    HttpRequest request{QUrl::fromEncoded(
        base + (question.key.isRefund() ? "/v3/refund/domestic/refunds/" + number
                                        : "/v3/pay/transactions/out-trade-no/" + number + "?mchid=" + merchant))};

    const QByteArray target = request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    const QByteArray timestamp = QByteArray::number(QDateTime::currentSecsSinceEpoch());
    const QByteArray nonce = QUuid::createUuid().toByteArray(QUuid::Id128);
    request.headers["authorization"] =
        "WECHATPAY2-SHA256-RSA2048 mchid=\"" + merchant + "\",nonce_str=\"" + nonce + "\",timestamp=\"" + timestamp +
        "\",serial_no=\"" + m_connection.text(Option::SerialNo).toUtf8().toPercentEncoding() + "\",signature=\"" +
        m_ours.sign("GET\n" + target + '\n' + timestamp + '\n' + nonce + "\n\n") + '"';
    if (m_connection.has(Option::PublicKeyId))
        request.headers["wechatpay-serial"] = m_connection.text(Option::PublicKeyId).toUtf8().toPercentEncoding();
    return request;
}

std::vector<RsaKey> WechatSource::keysFor(const QByteArray &named) const
{
    const QByteArray serial = RsaKey::serialOf(named);
    if (!m_theirs.contains(serial) && !(named.startsWith("PUB_KEY_ID") && m_theirs.contains({}))) {
        const QString path = m_connection.text(Option::PublicKeyFile);
        m_theirs = attempt([&path] { return RsaKey::publicKeysIn(path); }).value_or(m_theirs);
    }
    // Every key is tried unless the serial is listed: a bare key has no serial, and a proxy may have dropped the
    // header.
    const bool isListed = !serial.isEmpty() && m_theirs.contains(serial);
    std::vector<RsaKey> keys;
    for (const auto &[own, key] : m_theirs) {
        if (!isListed || own == serial)
            keys.push_back(key);
    }
    return keys;
}

QString WechatSource::doubtAbout(const HttpResponse &response) const
{
    const QByteArray timestamp = response.header("wechatpay-timestamp");
    const QByteArray signature = response.header("wechatpay-signature");
    if (signature.isEmpty())
        return tr("the reply is not signed");
    const QByteArray serial = response.header("wechatpay-serial");
    const QByteArray message =
        timestamp + '\n' + response.header("wechatpay-nonce") + '\n' + QByteArray::fromStdString(response.body) + '\n';
    if (std::ranges::none_of(keysFor(serial), [&](const RsaKey &key) { return key.verifies(message, signature); }))
        return tr("the reply’s signature is not that of the public key; it names key %1")
            .arg(QString::fromLatin1(serial.left(64)));
    if (std::abs(QDateTime::currentSecsSinceEpoch() - timestamp.toLongLong()) > kMostSkewSeconds)
        return tr("the reply was signed more than five minutes from this computer’s time");
    return {};
}

void WechatSource::interpret(const HttpResponse &response, Reply &reply) const
{
    const bool refund = reply.question.key.isRefund();
    const JsonPart body = JsonPart::checked(response.body);
    const JsonPart::Members members = body.members();
    const std::string code = members["code"].text();
    const bool absent = response.status == 404 && code == (refund ? "RESOURCE_NOT_EXISTS" : "ORDER_NOT_EXIST");
    if (response.status != 200 && !absent) {
        reply.detail += toQString(' ' + excerptOf(code) + ' ' + excerptOf(members["message"].text()));
        reply.detail = reply.detail.trimmed();
        reply.retryAfter = std::chrono::seconds(response.status == 429 && refund ? 60 : 0);
        return;
    }
    reply.detail = doubtAbout(response);
    if (!reply.detail.isEmpty())
        return;
    const std::string word = members[refund ? "status" : "trade_state"].text();
    if (absent)
        reply.answer = Answer::Absent;
    else if (const std::optional<Status> status = statusOf(word, refund))
        eventOf(members, *status, refund).putIn(reply, body);
    else
        reply.detail = tr("the state “%1” is not known").arg(toQString(excerptOf(word)));
}

} // namespace fenhao
