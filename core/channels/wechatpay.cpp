#include "core/channels/wechatpay.h"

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

} // namespace

WechatSigner::WechatSigner(const Connection &connection)
    : m_connection(connection)
    , m_key(RsaKey::privateKey(Secrets::reveal(connection, Option::PrivateKey)))
{}

HttpRequest WechatSigner::get(const QByteArray &target) const
{
    const auto setting = [this](Option option) { return m_connection.text(option).toUtf8().toPercentEncoding(); };
    QByteArray base = m_connection.text(Option::Url).toUtf8();
    base.chop(base.endsWith('/') ? 1 : 0);
    HttpRequest request{QUrl::fromEncoded(base + target)};

    const QByteArray sent = request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    const QByteArray timestamp = QByteArray::number(QDateTime::currentSecsSinceEpoch());
    const QByteArray nonce = QUuid::createUuid().toByteArray(QUuid::Id128);
    request.headers["authorization"] = "WECHATPAY2-SHA256-RSA2048 mchid=\"" + setting(Option::MerchantId) +
                                       "\",nonce_str=\"" + nonce + "\",timestamp=\"" + timestamp + "\",serial_no=\"" +
                                       setting(Option::SerialNo) + "\",signature=\"" +
                                       m_key.sign("GET\n" + sent + '\n' + timestamp + '\n' + nonce + "\n\n") + '"';
    if (m_connection.has(Option::PublicKeyId))
        request.headers["wechatpay-serial"] = setting(Option::PublicKeyId);
    return request;
}

WechatVerifier::WechatVerifier(const Connection &connection)
    : m_path(connection.text(Option::PublicKeyFile))
    , m_theirs(RsaKey::publicKeysIn(m_path))
{}

std::vector<RsaKey> WechatVerifier::keysFor(const QByteArray &named) const
{
    const QByteArray serial = RsaKey::serialOf(named);
    if (!m_theirs.contains(serial) && !(named.startsWith("PUB_KEY_ID") && m_theirs.contains({})))
        m_theirs = attempt([this] { return RsaKey::publicKeysIn(m_path); }).value_or(m_theirs);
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

QString WechatVerifier::doubtAbout(const HttpResponse &message, std::optional<Instant> now) const
{
    const QByteArray timestamp = message.header("wechatpay-timestamp");
    const QByteArray signature = message.header("wechatpay-signature");
    if (signature.isEmpty())
        return tr("the message is not signed");
    const QByteArray serial = message.header("wechatpay-serial");
    const QByteArray signedText =
        timestamp + '\n' + message.header("wechatpay-nonce") + '\n' + QByteArray::fromStdString(message.body) + '\n';
    if (std::ranges::none_of(keysFor(serial), [&](const RsaKey &key) { return key.verifies(signedText, signature); }))
        return tr("the message’s signature is not that of the public key; it names key %1")
            .arg(QString::fromLatin1(serial.left(64)));
    if (now && std::abs(toMillis(*now) / 1000 - timestamp.toUInt()) > kMostSkewSeconds)
        return tr("the message was signed more than five minutes from this computer’s time");
    return {};
}

std::optional<ChannelEvent> wechatEventOf(const JsonPart::Members &order, Kind kind, const std::string &state)
{
    const bool refund = kind == Kind::Refund;
    const std::optional<Status> status = statusOf(state, refund);
    if (!status)
        return std::nullopt;
    const JsonPart::Members amount = order["amount"].members();
    const std::string code = amount["currency"].isNull() ? "CNY" : amount["currency"].text();
    return ChannelEvent{kind,
                        order["out_trade_no"].text(),
                        refund ? order["out_refund_no"].text() : std::string(),
                        *status,
                        inMajorUnits(amount[refund ? "refund" : "total"], decimalsOf(code)),
                        code,
                        order[refund ? "create_time" : "success_time"].text(),
                        order[refund ? "refund_id" : "transaction_id"].text()};
}

} // namespace fenhao
