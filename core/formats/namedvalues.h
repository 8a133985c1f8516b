#pragma once

#include "core/api/values/origin.h"

#include <string>
#include <utility>
#include <vector>

namespace fenhao {

/// A raw record's values as text, each with its column's or member's name as columnKey() spells it.
std::vector<std::pair<std::string, std::string>> namedValuesOf(std::string_view record, const Origin &origin);

} // namespace fenhao
