#pragma once

#include "core/api/values/daykey.h"
#include "core/model/event.h"

#include <vector>

namespace fenhao {

class Workspace;

/// Returns the keys of the channel's standing findings on its bills, each with its day, that a comparison of `day` has
/// to look at again. The others are as the last comparison left them. Runs inside a transaction.
std::vector<std::pair<Day, Key>> findingsToRevisit(Workspace &workspace, const DayKey &day);

} // namespace fenhao
