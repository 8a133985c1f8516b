
#include "core/base/timetext.h"
#include "core/channels/callback.h"
#include "core/net/secrets.h"

#include <QMessageAuthenticationCode>

namespace fenhao {

namespace {

using Members = JsonPart::Members;

/// Stripe's API departs from ISO 4217 for these.
int stripeDecimalsOf(const std::string &currency)
{
    if (currency == "mga")
        return 0;
    return currency == "isk" || currency == "ugx" ? 2 : decimalsOf(currency);
}

std::string firstOf(std::initializer_list<JsonPart> candidates)
{
    const auto *found = std::ranges::find_if(candidates, [](const JsonPart &own) { return !own.text().empty(); });
    return found == candidates.end() ? std::string() : found->text();
}

std::string timeOf(const JsonPart &unixSeconds)
{
    const qint64 seconds = toQString(unixSeconds.text()).toUInt();
    return seconds == 0 ? std::string() : formatTime(fromMillis(seconds * 1000), Zone("UTC"));
}

Status statusOfRefund(const std::string &word)
{
    if (word == "failed" || word == "canceled")
        return Status::Revoked;
    return word == "succeeded" || word == "pending" ? Status::Success : Status::Pending;
}

/// The numbers are chosen as the built-in mapping of Stripe's report chooses them, so that both lead to one key.
std::optional<ChannelEvent> eventOf(const Members &envelope)
{
    const std::string type = envelope["type"].text();
    const Members object = envelope["data"].members()["object"].members();
    const Members metadata = object["metadata"].members();
    ChannelEvent event{.currency = object["currency"].text()};
    const int decimals = stripeDecimalsOf(event.currency);
    if (type.starts_with("refund.") || type == "charge.refund.updated") {
        event.kind = Kind::Refund;
        event.refundNo = firstOf({metadata["refund_no"], object["id"]});
        event.status = statusOfRefund(object["status"].text());
        event.amount = inMajorUnits(object["amount"], decimals);
        event.time = timeOf(object["created"]);
        event.channelTxnId = object["id"].text();
        event.paymentNo = metadata["payment_no"].text();
        event.paymentTxnId = object["charge"].text();
        return event;
    }
    const bool isPaid = type == "payment_intent.succeeded";
    if (!isPaid && type != "payment_intent.canceled")
        return std::nullopt;
    event.paymentNo = firstOf({metadata["payment_no"], metadata["out_trade_no"], object["id"]});
    event.orderNo = firstOf({metadata["order_no"], metadata["order_id"]});
    event.status = isPaid ? Status::Success : Status::Closed;
    event.amount = inMajorUnits(object[isPaid ? "amount_received" : "amount"], decimals);
    event.time = timeOf(envelope["created"]);
    event.channelTxnId = object["latest_charge"].text();
    return event;
}

class StripeCallbacks final : public CallbackReader
{
    Q_DECLARE_TR_FUNCTIONS(StripeCallbacks)

public:
    explicit StripeCallbacks(const Connection &connection)
        : m_key(Secrets::reveal(connection, Option::SigningSecret).trimmed())
    {
        if (m_key.isEmpty())
            throw Failure(tr("the signing secret is empty"));
    }

    std::vector<CallbackItem> read(const Callback &callback, std::optional<Instant> now) const override
    {
        constexpr qint64 kMostSkewSeconds = 300;
        QByteArray timestamp;
        QByteArrayList signatures;
        for (const QByteArray &part : HttpResponse{.headers = callback.headers}.header("stripe-signature").split(',')) {
            if (const QByteArray own = part.trimmed(); own.startsWith("t="))
                timestamp = own.mid(2);
            else if (own.startsWith("v1="))
                signatures << own.mid(3);
        }
        const QByteArray right =
            QMessageAuthenticationCode::hash(timestamp + '.' + QByteArray::fromStdString(callback.body), m_key,
                                             QCryptographicHash::Sha256)
                .toHex();
        if (std::ranges::none_of(signatures,
                                 [&right](const QByteArray &given) { return isSameSignature(given, right); }))
            refuseSignature();
        if (now && std::abs(toMillis(*now) / 1000 - timestamp.toUInt()) > kMostSkewSeconds)
            throw Failure(tr("the message was signed more than five minutes from this computer’s time"));
        return {{eventOf(JsonPart::checked(callback.body).members()), callback.toJson()}};
    }

    HttpServer::Response acknowledgement() const override { return {200, {}}; }

private:
    QByteArray m_key;
};

} // namespace

std::unique_ptr<CallbackReader> callbacks::stripe(const Connection &connection)
{
    return std::make_unique<StripeCallbacks>(connection);
}

} // namespace fenhao
