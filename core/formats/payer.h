#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

/// Returns the payer that a record names, with all but the ends hidden, or an empty string if it names none.
QString maskedPayerOf(std::string_view record, const Origin &origin);

} // namespace fenhao
