#pragma once

#include "core/base/json.h"
#include "core/formats/json/jsonpart.h"
#include "core/model/vocabulary.h"

namespace fenhao {

/// What a channel's signed message says of one payment or refund. Empty members are absent.
struct ChannelEvent
{
    Kind kind = Kind::Payment;
    std::string paymentNo{};
    std::string refundNo{};
    Status status = Status::Pending;
    /// The amount is in major units.
    std::string amount{};
    std::string currency{};
    std::string time{};
    std::string channelTxnId{};
    std::string orderNo{};
    std::string part{};
    /// Some messages name their payment only by the channel's id for it.
    std::string paymentTxnId{};

    /// Returns the event as a record, with `evidence`, which is JSON, in its member of that name.
    std::string toRecord(std::string_view name, std::string_view evidence) const;
};

/// Returns nothing unless `minorUnits` is a whole number.
std::string inMajorUnits(const JsonPart &minorUnits, int decimals);
int decimalsOf(const std::string &currency);

} // namespace fenhao
