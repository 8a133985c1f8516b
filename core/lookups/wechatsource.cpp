#include "core/lookups/wechatsource.h"

#include "core/base/clock.h"
#include "core/lookups/channelreply.h"

namespace fenhao {

WechatSource::WechatSource(const Connection &connection, int perSecond)
    : WebSource(connection, perSecond)
    , m_merchant(connection.text(Option::MerchantId).toUtf8().toPercentEncoding())
    , m_signer(connection)
    , m_verifier(connection)
{}

HttpRequest WechatSource::requestFor(const Question &question) const
{
    const QByteArray number = QByteArray::fromStdString(question.key.number()).toPercentEncoding();
    return m_signer.get(question.key.isRefund()
                            ? "/v3/refund/domestic/refunds/" + number
                            : "/v3/pay/transactions/out-trade-no/" + number + "?mchid=" + m_merchant);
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
    reply.detail = m_verifier.doubtAbout(response, wallClock());
    if (!reply.detail.isEmpty())
        return;
    const std::string word = members[refund ? "status" : "trade_state"].text();
    if (absent)
        reply.answer = Answer::Absent;
    else if (const auto event = wechatEventOf(members, reply.question.key.view().kind(), word))
        putInReply(*event, body, reply);
    else
        reply.detail = tr("the state “%1” is not known").arg(toQString(excerptOf(word)));
}

} // namespace fenhao
