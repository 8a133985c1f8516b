#include "core/lookups/alipaysource.h"

#include "core/base/json.h"
#include "core/lookups/channelevent.h"
#include "core/net/secrets.h"

#include <QDateTime>

namespace fenhao {
namespace {

using Members = JsonPart::Members;

constexpr int kBeijingOffsetSeconds = 8 * 3600;

QByteArray methodFor(const Key &key)
{
    return key.isRefund() ? "alipay.trade.fastpay.refund.query" : "alipay.trade.query";
}

std::string timeOf(const JsonPart &beijingTime)
{
    return beijingTime.text().empty() ? std::string() : beijingTime.text() + "+08:00";
}

std::optional<Status> statusOf(const Members &trade)
{
    const std::string word = trade["trade_status"].text();
    if (word == "TRADE_SUCCESS" || word == "TRADE_FINISHED")
        return Status::Success;
    if (word == "WAIT_BUYER_PAY")
        return Status::Pending;
    if (word != "TRADE_CLOSED")
        return std::nullopt;
    // TRADE_CLOSED is either unpaid, or paid and refunded in full. With no sign of a payment it is reported as pending,
    // which claims neither.
    const bool paid =
        !trade["send_pay_date"].text().empty() || parseDecimal(trade["buyer_pay_amount"].text(), 2).value_or(0) > 0;
    return paid ? Status::Success : Status::Pending;
}

void readAnswer(const JsonPart &node, Reply &reply)
{
    const Members trade = node.members();
    const std::string currency = trade["trans_currency"].isNull() ? "CNY" : trade["trans_currency"].text();
    if (reply.question.key.isRefund() && trade["refund_status"].text() != "REFUND_SUCCESS") {
        reply.answer = Answer::Absent;
    } else if (reply.question.key.isRefund()) {
        ChannelEvent{trade["out_trade_no"].text(),
                     trade["out_request_no"].text(),
                     Status::Success,
                     trade["refund_amount"].text(),
                     currency,
                     timeOf(trade["gmt_refund_pay"])}
            .putIn(reply, node);
    } else if (const std::optional<Status> status = statusOf(trade)) {
        ChannelEvent{trade["out_trade_no"].text(), {},       *status,
                     trade["total_amount"].text(), currency, timeOf(trade["send_pay_date"]),
                     trade["trade_no"].text()}
            .putIn(reply, node);
    } else {
        reply.detail =
            AlipaySource::tr("the state “%1” is not known").arg(toQString(excerptOf(trade["trade_status"].text())));
    }
}

} // namespace

AlipaySource::AlipaySource(const Connection &connection, int perSecond)
    : WebSource(connection, perSecond)
    , m_connection(connection)
    , m_ours(RsaKey::privateKey(Secrets::reveal(connection, Option::PrivateKey)))
    , m_theirs(RsaKey::publicKeyIn(connection.text(Option::PublicKeyFile)))
{}

HttpRequest AlipaySource::requestFor(const Question &question) const
{
    Json content{{"out_trade_no", question.key.paymentNo}};
    if (question.key.isRefund())
        content.update({{"out_request_no", question.key.refundNo}, {"query_options", {"gmt_refund_pay"}}});
    const QDateTime now = QDateTime::currentDateTimeUtc().toOffsetFromUtc(kBeijingOffsetSeconds);
    // Alipay signs the parameters in the order of their names, which the map provides.
    const std::map<QByteArray, QByteArray> parameters{
        {"alipay_root_cert_sn", m_connection.text(Option::RootCertSn).toUtf8()},
        {"app_cert_sn", m_connection.text(Option::AppCertSn).toUtf8()},
        {"app_id", m_connection.text(Option::AppId).toUtf8()},
        {"biz_content", QByteArray::fromStdString(dump(content))},
        {"charset", "UTF-8"},
        {"format", "json"},
        {"method", methodFor(question.key)},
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

void AlipaySource::interpret(const HttpResponse &response, Reply &reply) const
{
    if (response.status != 200)
        return;
    const Members body = JsonPart::checked(response.body).members();
    const JsonPart node = body[(methodFor(reply.question.key).replace('.', '_') + "_response").toStdString()];
    const Members result = (node.exists() ? node : body["error_response"]).members();
    const bool absent = result["code"].text() == "40004" && result["sub_code"].text() == "ACQ.TRADE_NOT_EXIST";
    if (!result["code"].exists()) {
        reply.detail = tr("the reply is not one of Alipay’s");
    } else if (!node.exists() || (!absent && result["code"].text() != "10000")) {
        reply.detail = toQString(excerptOf(result["code"].text()) + ' ' + excerptOf(result["sub_code"].text()) + ' ' +
                                 excerptOf(result["sub_msg"].text()))
                           .trimmed();
    } else if (!m_theirs.verifies(node.raw(), QByteArray::fromStdString(body["sign"].text()))) {
        reply.detail = tr("the reply’s signature is missing, or is not that of Alipay’s public key");
    } else if (absent) {
        reply.answer = Answer::Absent;
    } else {
        readAnswer(node, reply);
    }
}

} // namespace fenhao
