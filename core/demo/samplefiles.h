#pragma once

#include "core/base/instant.h"

#include <map>
#include <string>

namespace fenhao {

/// Returns the names and the text of one day's files to try the import with: an export in a shop's own columns, with
/// unpaid orders and a column that only looks like the amount, and WeChat Pay's bill. They have three differences.
std::map<std::string, std::string> sampleFilesOf(Day day);

} // namespace fenhao
