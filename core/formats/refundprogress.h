#pragma once

#include "core/formats/origin.h"

namespace fenhao {

/// A refund counts as a success once the channel has accepted it, as the money has then left. Only the record's own
/// word says whether it has also reached the payer.
enum class RefundProgress : std::uint8_t { Sent, Processing, Abnormal };

RefundProgress refundProgressOf(std::string_view record, const Origin &origin);

} // namespace fenhao
