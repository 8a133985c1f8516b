#include "core/channels/alipaygateway.h"

#include "core/api/values/rejection.h"
#include "core/net/secrets.h"

#include <QDateTime>

namespace fenhao {

AlipayGateway::AlipayGateway(const Connection &connection)
    : m_connection(connection)
    , m_ours(RsaKey::privateKey(Secrets::reveal(connection, Option::PrivateKey)))
    , m_theirs(RsaKey::publicKeyIn(connection.text(Option::PublicKeyFile)))
{}

HttpRequest AlipayGateway::request(const QByteArray &method, const Json &content) const
{
    constexpr int kBeijingOffsetSeconds = 8 * 3600;
    const QDateTime now = QDateTime::currentDateTimeUtc().toOffsetFromUtc(kBeijingOffsetSeconds);
    // Alipay signs the parameters in the order of their names, which the map provides.
    const std::map<QByteArray, QByteArray> parameters{
        {"alipay_root_cert_sn", m_connection.text(Option::RootCertSn).toUtf8()},
        {"app_cert_sn", m_connection.text(Option::AppCertSn).toUtf8()},
        {"app_id", m_connection.text(Option::AppId).toUtf8()},
        {"biz_content", QByteArray::fromStdString(dump(content))},
        {"charset", "UTF-8"},
        {"format", "json"},
        {"method", method},
        {"sign_type", "RSA2"},
        {"timestamp", now.toString(u"yyyy-MM-dd HH:mm:ss").toLatin1()},
        {"version", "1.0"}};
    QByteArrayList plain;
    QByteArrayList query;
    for (const auto &[name, value] : parameters) {
        if (!value.isEmpty())
            plain << name + '=' + value;
        if (!value.isEmpty() && name != "biz_content")
            query << name + '=' + value.toPercentEncoding();
    }
    query << "sign=" + m_ours.sign(plain.join('&')).toPercentEncoding();

    QUrl url(m_connection.text(Option::Url));
    if (url.path().size() <= 1)
        url.setPath(QStringLiteral("/gateway.do"));
    url.setQuery(QString::fromLatin1(query.join('&')));
    return {url,
            {{"content-type", "application/x-www-form-urlencoded;charset=utf-8"}},
            "biz_content=" + parameters.at("biz_content").toPercentEncoding()};
}

Result<AlipayGateway::Answer> AlipayGateway::answerIn(const HttpResponse &response, QByteArray method,
                                                      std::initializer_list<std::string_view> expected) const
{
    const JsonPart::Members body = JsonPart::checked(response.body).members();
    const JsonPart node = body[(method.replace('.', '_') + "_response").toStdString()];
    const JsonPart::Members result = (node.exists() ? node : body["error_response"]).members();
    const std::string code = result["code"].text();
    const std::string subCode = result["sub_code"].text();
    const bool isExpected = code == "40004" && std::ranges::count(expected, subCode) > 0;
    if (!result["code"].exists())
        return tl::unexpected(tr("the reply is not one of Alipay’s"));
    if (!node.exists() || (!isExpected && code != "10000"))
        return tl::unexpected(
            toQString(excerptOf(code) + ' ' + excerptOf(subCode) + ' ' + excerptOf(result["sub_msg"].text()))
                .trimmed());
    if (!m_theirs.verifies(node.raw(), QByteArray::fromStdString(body["sign"].text())))
        return tl::unexpected(tr("the reply’s signature is missing, or is not that of Alipay’s public key"));
    return Answer{node, isExpected ? subCode : std::string()};
}

std::string alipayTime(const std::string &text)
{
    return text.empty() ? std::string() : text + "+08:00";
}

} // namespace fenhao
