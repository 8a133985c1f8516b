#include "core/lookups/channelreply.h"

#include "core/base/timetext.h"

namespace fenhao {

void putInReply(ChannelEvent event, const JsonPart &signedReply, Reply &reply)
{
    const Question &question = reply.question;
    // A success never takes its amount from the question: that would match our books against themselves.
    if (event.amount.empty() && event.status != Status::Success) {
        event.amount = question.amount.abs().toString();
        event.currency = question.amount.currency.code();
    }
    if (event.time.empty())
        event.time = formatTime(question.time, Zone("UTC"));
    reply.body = event.toRecord("reply", signedReply.raw());
    reply.answer = Answer::Found;
}

} // namespace fenhao
