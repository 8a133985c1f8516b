#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

/// A refund counts as a success once the channel has accepted it, as the money has then left. Only the record's own
/// word says whether it has also reached the payer.
enum class RefundProgress : std::uint8_t { Sent, Processing, Abnormal };

/// Returns what is known once this record is read too. A bill has the state at the time of acceptance and comes a day
/// later, so "processing" never overrules an outcome.
std::optional<RefundProgress> refundProgressAfter(std::optional<RefundProgress> known, std::string_view record,
                                                  const Origin &origin);

} // namespace fenhao
