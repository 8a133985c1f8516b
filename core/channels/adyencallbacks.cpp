
#include "core/channels/callback.h"
#include "core/net/secrets.h"

#include <QMessageAuthenticationCode>

namespace fenhao {

namespace {

using Members = JsonPart::Members;

/// Adyen departs from ISO 4217 for these.
int adyenDecimalsOf(const std::string &currency)
{
    if (currency == "CVE" || currency == "IDR")
        return 0;
    return currency == "CLP" || currency == "ISK" ? 2 : decimalsOf(currency);
}

QByteArray signedText(const Members &item)
{
    const Members amount = item["amount"].members();
    QByteArrayList values;
    for (const JsonPart &part :
         {item["pspReference"], item["originalReference"], item["merchantAccountCode"], item["merchantReference"],
          amount["value"], amount["currency"], item["eventCode"], item["success"]})
        values << QByteArray::fromStdString(part.text());
    return values.join(':');
}

class AdyenCallbacks final : public CallbackReader
{
    Q_DECLARE_TR_FUNCTIONS(AdyenCallbacks)

public:
    explicit AdyenCallbacks(const Connection &connection)
        : m_account(connection.text(Option::MerchantAccount).toStdString())
        , m_capturesApart(connection.text(Option::Capture) == u"manual")
    {
        const QByteArray hex = Secrets::reveal(connection, Option::HmacKey).trimmed();
        m_key = QByteArray::fromHex(hex);
        if (m_key.isEmpty() || m_key.toHex() != hex.toLower())
            throw Failure(tr("an HMAC key is hexadecimal digits"));
    }

    std::vector<CallbackItem> read(const Callback &callback, std::optional<Instant> /*now*/) const override
    {
        std::vector<CallbackItem> items;
        for (const JsonPart &wrapped : JsonPart::checked(callback.body).members()["notificationItems"].items()) {
            const Members item = wrapped.members()["NotificationRequestItem"].members();
            const QByteArray given =
                QByteArray::fromStdString(item["additionalData"].members()["hmacSignature"].text());
            if (!isSameSignature(
                    given,
                    QMessageAuthenticationCode::hash(signedText(item), m_key, QCryptographicHash::Sha256).toBase64()))
                refuseSignature();
            // One key can serve all of a company's accounts, and a refusal would hold up the callbacks of each.
            const bool isOurs = m_account.empty() || item["merchantAccountCode"].text() == m_account;
            // Each item has a signature of its own, so it is evidence without the others.
            items.push_back({isOurs ? eventOf(item) : std::nullopt, {{"item", wrapped.raw()}}});
        }
        if (items.empty())
            refuseSignature();
        return items;
    }

    HttpServer::Response acknowledgement() const override { return {200, "[accepted]"}; }

private:
    std::optional<ChannelEvent> eventOf(const Members &item) const
    {
        const Members amount = item["amount"].members();
        ChannelEvent event{.currency = amount["currency"].text(), .time = item["eventDate"].text()};
        event.amount = inMajorUnits(amount["value"], adyenDecimalsOf(event.currency));
        const bool succeeded = item["success"].text() == "true";
        std::string code = item["eventCode"].text();
        if (code == "AUTHORISATION") {
            const Status authorised = m_capturesApart ? Status::Pending : Status::Success;
            event.paymentNo = item["merchantReference"].text();
            event.status = succeeded ? authorised : Status::Closed;
            event.channelTxnId = item["pspReference"].text();
            return event;
        }
        if (code == "CANCEL_OR_REFUND")
            code =
                item["additionalData"].members()["modification.action"].text() == "refund" ? "REFUND" : "CANCELLATION";
        return succeeded ? modificationOf(item, code, event) : std::nullopt;
    }

    /// A modification's merchant reference may be its own, so only the channel's id is sure to name its payment.
    static std::optional<ChannelEvent> modificationOf(const Members &item, const std::string &code, ChannelEvent event)
    {
        event.paymentTxnId = item["originalReference"].text();
        event.status = code == "CAPTURE" || code == "REFUND" ? Status::Success : Status::Revoked;
        if (code == "REFUND" || code == "REFUND_FAILED" || code == "REFUNDED_REVERSED") {
            event.kind = Kind::Refund;
            event.refundNo = item["merchantReference"].text();
            event.channelTxnId = item["pspReference"].text();
            return event;
        }
        event.channelTxnId = event.paymentTxnId;
        if (code == "CAPTURE" || code == "CAPTURE_FAILED")
            event.part = item["pspReference"].text();
        else if (code != "CANCELLATION")
            return std::nullopt;
        return event;
    }

    QByteArray m_key;
    std::string m_account;
    bool m_capturesApart;
};

} // namespace

std::unique_ptr<CallbackReader> callbacks::adyen(const Connection &connection)
{
    return std::make_unique<AdyenCallbacks>(connection);
}

} // namespace fenhao
