
#include "core/channels/callback.h"
#include "core/channels/wechatpay.h"
#include "core/net/secrets.h"

#include <openssl/evp.h>

namespace fenhao {

namespace {

constexpr qsizetype kKeyBytes = 32;

/// Returns nothing unless the resource was encrypted with this key.
std::optional<std::string> decrypted(const JsonPart::Members &resource, const QByteArray &key)
{
    constexpr int kTagBytes = 16;
    const auto bytesOf = [](auto &text) { return reinterpret_cast<unsigned char *>(text.data()); };
    QByteArray sealed = QByteArray::fromBase64(QByteArray::fromStdString(resource["ciphertext"].text()));
    std::string nonce = resource["nonce"].text();
    std::string associated = resource["associated_data"].text();
    if (sealed.size() < kTagBytes)
        return std::nullopt;
    const int size = static_cast<int>(sealed.size()) - kTagBytes;
    std::string plain(static_cast<std::size_t>(size), '\0');
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(EVP_CIPHER_CTX_new(),
                                                                                 EVP_CIPHER_CTX_free);
    int written = 0;
    const bool isGood =
        EVP_DecryptInit_ex(cipher.get(), key.size() == kKeyBytes ? EVP_aes_256_gcm() : EVP_aes_128_gcm(), nullptr,
                           nullptr, nullptr) == 1 &&
        EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_SET_IVLEN, static_cast<int>(nonce.size()), nullptr) == 1 &&
        EVP_DecryptInit_ex(cipher.get(), nullptr, nullptr, reinterpret_cast<const unsigned char *>(key.constData()),
                           bytesOf(nonce)) == 1 &&
        EVP_DecryptUpdate(cipher.get(), nullptr, &written, bytesOf(associated), static_cast<int>(associated.size())) ==
            1 &&
        EVP_DecryptUpdate(cipher.get(), bytesOf(plain), &written, bytesOf(sealed), size) == 1 &&
        EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_SET_TAG, kTagBytes, bytesOf(sealed) + size) == 1 &&
        EVP_DecryptFinal_ex(cipher.get(), bytesOf(plain) + size, &written) == 1;
    return isGood ? std::optional(plain) : std::nullopt;
}

class WechatCallbacks final : public CallbackReader
{
    Q_DECLARE_TR_FUNCTIONS(WechatCallbacks)

public:
    explicit WechatCallbacks(const Connection &connection)
        : m_verifier(connection)
        , m_key(Secrets::reveal(connection, Option::ApiV3Key).trimmed())
    {
        // The test vector of WeChat Pay's own SDK has a key of half the length.
        if (m_key.size() != kKeyBytes && m_key.size() != kKeyBytes / 2)
            throw Failure(tr("an APIv3 key has 32 characters"));
    }

    std::vector<CallbackItem> read(const Callback &callback, std::optional<Instant> now) const override
    {
        if (const QString doubt = m_verifier.doubtAbout({.body = callback.body, .headers = callback.headers}, now);
            !doubt.isEmpty())
            throw Failure(doubt);
        const JsonPart::Members envelope = JsonPart::checked(callback.body).members();
        // WeChat Pay may sign for all merchants with one key, so only this shows that the callback is ours.
        const std::optional<std::string> plain = decrypted(envelope["resource"].members(), m_key);
        if (!plain)
            throw Failure(tr("it was not encrypted with the APIv3 key"));
        CallbackItem item{eventOf(envelope, JsonPart::checked(*plain).members()), callback.toJson()};
        item.evidence["decrypted"] = *plain;
        return {item};
    }

    HttpServer::Response acknowledgement() const override { return {200, {}}; }
    HttpServer::Response refusal() const override
    {
        return {
            401, R"({"code":"FAIL","message":"The signature is not good"})", {{"Content-Type", "application/json"}}};
    }

private:
    static std::optional<ChannelEvent> eventOf(const JsonPart::Members &envelope, const JsonPart::Members &order)
    {
        const std::string type = envelope["event_type"].text();
        const bool isRefund = type.starts_with("REFUND.");
        if (!isRefund && !type.starts_with("TRANSACTION."))
            return std::nullopt;
        const Kind kind = isRefund ? Kind::Refund : Kind::Payment;
        // An event with no number is quarantined, so someone sees a state or a shape that is not known.
        ChannelEvent event = wechatEventOf(order, kind, order[isRefund ? "refund_status" : "trade_state"].text())
                                 .value_or(ChannelEvent{kind});
        // A refund's callback lacks the time at which it was accepted. The bill's earlier time takes over later.
        for (const JsonPart &time : {order["success_time"], envelope["create_time"]})
            event.time = event.time.empty() ? time.text() : event.time;
        return event;
    }

    WechatVerifier m_verifier;
    QByteArray m_key;
};

} // namespace

std::unique_ptr<CallbackReader> callbacks::wechat(const Connection &connection)
{
    return std::make_unique<WechatCallbacks>(connection);
}

} // namespace fenhao
