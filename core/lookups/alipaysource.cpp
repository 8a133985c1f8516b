#include "core/lookups/alipaysource.h"

#include "core/lookups/channelreply.h"

namespace fenhao {

namespace {

using Members = JsonPart::Members;

QByteArray methodFor(const Key &key)
{
    return key.isRefund() ? "alipay.trade.fastpay.refund.query" : "alipay.trade.query";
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
        putInReply({Kind::Refund, trade["out_trade_no"].text(), trade["out_request_no"].text(), Status::Success,
                    trade["refund_amount"].text(), currency, alipayTime(trade["gmt_refund_pay"].text())},
                   node, reply);
    } else if (const std::optional<Status> status = statusOf(trade)) {
        putInReply({Kind::Payment,
                    trade["out_trade_no"].text(),
                    {},
                    *status,
                    trade["total_amount"].text(),
                    currency,
                    alipayTime(trade["send_pay_date"].text()),
                    trade["trade_no"].text()},
                   node, reply);
    } else {
        reply.detail =
            AlipaySource::tr("the state “%1” is not known").arg(toQString(excerptOf(trade["trade_status"].text())));
    }
}

} // namespace

AlipaySource::AlipaySource(const Connection &connection, int perSecond)
    : WebSource(connection, perSecond)
    , m_gateway(connection)
{}

HttpRequest AlipaySource::requestFor(const Question &question) const
{
    Json content{{"out_trade_no", question.key.paymentNo}};
    if (question.key.isRefund())
        content.update({{"out_request_no", question.key.refundNo}, {"query_options", {"gmt_refund_pay"}}});
    return m_gateway.request(methodFor(question.key), content);
}

void AlipaySource::interpret(const HttpResponse &response, Reply &reply) const
{
    if (response.status != 200)
        return;
    const auto answer = m_gateway.answerIn(response, methodFor(reply.question.key), {"ACQ.TRADE_NOT_EXIST"});
    if (!answer)
        reply.detail = answer.error().text;
    else if (!answer->subCode.empty())
        reply.answer = Answer::Absent;
    else
        readAnswer(answer->node, reply);
}

} // namespace fenhao
