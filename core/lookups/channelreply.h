#pragma once

#include "core/channels/channelevent.h"
#include "core/lookups/question.h"

namespace fenhao {

/// Writes the event into `reply`, with the signed reply inside it, and marks that as found. An order that was not paid
/// has no amount or time, and takes the question's. The numbers are the channel's own, so that a reply about another
/// order is noticed.
void putInReply(ChannelEvent event, const JsonPart &signedReply, Reply &reply);

} // namespace fenhao
