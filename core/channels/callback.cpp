#include "core/channels/callback.h"

#include <openssl/crypto.h>

namespace fenhao {

namespace {

/// Other headers are dropped, as a forwarded request can hold the merchant's own secrets.
void keepIfSigning(HttpHeaders &headers, const std::string &name, const std::string &value)
{
    if (const QByteArray own = QByteArray::fromStdString(name).toLower();
        own.startsWith("wechatpay-") || own == "stripe-signature")
        headers[own] = QByteArray::fromStdString(value);
}

} // namespace

Callback Callback::fromRecord(std::string_view record)
{
    const JsonPart::Members members = JsonPart::checked(record).members();
    const JsonPart body = members["body"];
    if (!body.exists())
        return {{}, std::string(record)};
    Callback callback{{}, body.isString() ? body.text() : std::string(body.raw())};
    for (const auto &[name, value] : members["headers"].members().all) {
        // Some web frameworks give each header as a list.
        const std::vector<JsonPart> list = value.items();
        keepIfSigning(callback.headers, name, (list.empty() ? value : list.front()).text());
    }
    return callback;
}

Callback Callback::fromRequest(const HttpServer::Request &request, std::string body)
{
    Callback callback{{}, std::move(body)};
    for (const auto &[name, value] : request.headers)
        keepIfSigning(callback.headers, name, value);
    return callback;
}

Json Callback::toJson() const
{
    Json json = Json::object();
    for (const auto &[name, value] : headers)
        json["headers"][name.toStdString()] = value.toStdString();
    json["body"] = body;
    return json;
}

std::unique_ptr<CallbackReader> CallbackReader::open(const Connection &connection)
{
    switch (connection.connector) {
    case Connector::WechatCallbacks: return callbacks::wechat(connection);
    case Connector::AlipayCallbacks: return callbacks::alipay(connection);
    case Connector::StripeCallbacks: return callbacks::stripe(connection);
    default: return callbacks::adyen(connection);
    }
}

void CallbackReader::refuseSignature()
{
    throw Failure(tr("its signature is missing, or is not that of the key"));
}

bool CallbackReader::isSameSignature(const QByteArray &given, const QByteArray &right)
{
    return given.size() == right.size() &&
           CRYPTO_memcmp(given.constData(), right.constData(), static_cast<std::size_t>(right.size())) == 0;
}

} // namespace fenhao
