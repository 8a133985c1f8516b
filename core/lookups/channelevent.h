#pragma once

#include "core/formats/json/jsonpart.h"
#include "core/lookups/question.h"

namespace fenhao {

/// What a channel's signed reply says, to be stored as an event with the reply inside it.
struct ChannelEvent
{
    /// The numbers come from the reply and not the question, so that a reply about another order is noticed.
    std::string paymentNo;
    std::string refundNo;
    Status status = Status::Pending;
    /// The amount is in major units.
    std::string amount{};
    std::string currency{};
    std::string time{};
    std::string channelTxnId{};

    /// Writes the event into `reply` and marks that as found. An order that was not paid has no amount or time, and
    /// takes the question's.
    void putIn(Reply &reply, const JsonPart &signedReply) const;
};

} // namespace fenhao
