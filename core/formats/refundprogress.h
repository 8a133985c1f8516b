#pragma once

#include "core/api/values/origin.h"
#include "core/api/values/standing.h"

namespace fenhao {

/// Returns the refund's progress, given what was `known` and one more record. A bill shows the state at the time of
/// acceptance and arrives a day later, so "processing" never overrules an outcome.
std::optional<RefundProgress> refundProgressAfter(std::optional<RefundProgress> known, std::string_view record,
                                                  const Origin &origin);

} // namespace fenhao
