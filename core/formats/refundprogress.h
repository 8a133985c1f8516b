#pragma once

#include "core/api/values/origin.h"
#include "core/api/values/standing.h"

namespace fenhao {

/// Returns what is known once this record is read too. A bill has the state at the time of acceptance and comes a day
/// later, so "processing" never overrules an outcome.
std::optional<RefundProgress> refundProgressAfter(std::optional<RefundProgress> known, std::string_view record,
                                                  const Origin &origin);

} // namespace fenhao
