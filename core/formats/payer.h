#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

/// Who paid, as far as a record says, with all but the ends of it hidden. Empty if it does not say.
QString maskedPayerOf(std::string_view record, const Origin &origin);

} // namespace fenhao
