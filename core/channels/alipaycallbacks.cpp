
#include "core/channels/alipaygateway.h"
#include "core/channels/callback.h"

namespace fenhao {

namespace {

/// The values stay in the bytes of the form's own charset, as those are what is signed.
using Form = std::map<QByteArray, QByteArray>;

Form formIn(const std::string &body)
{
    Form form;
    for (QByteArray pair : QByteArray::fromStdString(body).trimmed().split('&')) {
        const qsizetype equals = pair.replace('+', ' ').indexOf('=');
        if (equals > 0)
            form[QByteArray::fromPercentEncoding(pair.left(equals))] =
                QByteArray::fromPercentEncoding(pair.mid(equals + 1));
    }
    return form;
}

std::string valueIn(const Form &form, const char *name)
{
    const auto found = form.find(name);
    return found == form.end() ? std::string() : found->second.toStdString();
}

QByteArray signedText(const Form &form, bool withEmptyValues)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : form) {
        if (name != "sign" && name != "sign_type" && (withEmptyValues || !value.isEmpty()))
            pairs << name + '=' + value;
    }
    return pairs.join('&');
}

std::optional<ChannelEvent> eventOf(const Form &form)
{
    const auto value = [&form](const char *name) { return valueIn(form, name); };
    ChannelEvent event{.paymentNo = value("out_trade_no"), .currency = "CNY"};
    if (!value("refund_fee").empty() || !value("gmt_refund").empty() || !value("out_biz_no").empty()) {
        if (value("out_biz_no").empty())
            return std::nullopt;
        // `refund_fee` is all that has been refunded so far. So this refund stays pending until a recheck or the bill
        // gives its amount.
        event.kind = Kind::Refund;
        event.refundNo = value("out_biz_no");
        event.amount = value("refund_fee");
        event.time = alipayTime(value(value("gmt_refund").empty() ? "notify_time" : "gmt_refund"));
        return event;
    }
    const std::string state = value("trade_status");
    const bool wasPaid = !value("gmt_payment").empty();
    if (state == "TRADE_SUCCESS" || state == "TRADE_FINISHED" || (state == "TRADE_CLOSED" && wasPaid))
        event.status = Status::Success;
    else if (state == "TRADE_CLOSED")
        event.status = Status::Closed;
    else if (state != "WAIT_BUYER_PAY")
        return std::nullopt;
    event.amount = value("total_amount");
    event.time = alipayTime(value(wasPaid ? "gmt_payment" : "gmt_create"));
    event.channelTxnId = value("trade_no");
    return event;
}

class AlipayCallbacks final : public CallbackReader
{
    Q_DECLARE_TR_FUNCTIONS(AlipayCallbacks)

public:
    explicit AlipayCallbacks(const Connection &connection)
        : m_key(RsaKey::publicKeyIn(connection.text(Option::PublicKeyFile)))
        , m_app(connection.text(Option::AppId).toStdString())
        , m_seller(connection.text(Option::SellerId).toStdString())
    {}

    std::vector<CallbackItem> read(const Callback &callback, std::optional<Instant> /*now*/) const override
    {
        const Form form = formIn(callback.body);
        const QByteArray signature = QByteArray::fromStdString(valueIn(form, "sign"));
        // Alipay's own SDKs differ on whether empty values are signed.
        if (!m_key.verifies(signedText(form, true), signature) && !m_key.verifies(signedText(form, false), signature))
            refuseSignature();
        if (valueIn(form, "app_id") != m_app || (!m_seller.empty() && valueIn(form, "seller_id") != m_seller))
            throw Failure(tr("it is for another app or seller"));
        return {{eventOf(form), callback.toJson()}};
    }

    HttpServer::Response acknowledgement() const override { return {200, "success"}; }
    HttpServer::Response refusal() const override { return {401, "fail"}; }

private:
    RsaKey m_key;
    std::string m_app;
    std::string m_seller;
};

} // namespace

std::unique_ptr<CallbackReader> callbacks::alipay(const Connection &connection)
{
    return std::make_unique<AlipayCallbacks>(connection);
}

} // namespace fenhao
