#pragma once

#include "core/api/values/origin.h"

#include <span>
#include <vector>

namespace fenhao {

class Workspace;

/// The bulk path of the checks across keys. Nearly every check is for an ordinary refund, and changes nothing. This
/// reads the payments of many checks together, in the order of the record log, and returns the checks that it cannot
/// rule out. `records` are in ascending order. Runs inside a transaction.
std::vector<RecordNo> screenChecks(Workspace &workspace, std::span<const RecordNo> records);

} // namespace fenhao
