#include "core/lookups/channelevent.h"

#include "core/base/json.h"
#include "core/base/timetext.h"

namespace fenhao {

void ChannelEvent::putIn(Reply &reply, const JsonPart &signedReply) const
{
    const Question &question = reply.question;
    // A success never takes its amount from the question: that would match our books against themselves.
    const bool borrowsAmount = amount.empty() && status != Status::Success;
    const Json event{{"kind", nameOf(question.key.view().kind())},
                     {"payment_no", paymentNo},
                     {"refund_no", refundNo},
                     {"status", nameOf(status)},
                     {"amount", borrowsAmount ? question.amount.abs().toString() : amount},
                     {"currency", borrowsAmount ? std::string(question.amount.currency.code()) : currency},
                     {"time", time.empty() ? formatTime(question.time, Zone("UTC")) : time},
                     {"channel_txn_id", channelTxnId}};
    reply.body = dump(event);
    reply.body.insert(reply.body.size() - 1, ",\"reply\":" + std::string(signedReply.raw()));
    reply.answer = Answer::Found;
}

} // namespace fenhao
