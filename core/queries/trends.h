#pragma once

#include "core/api/values/trends.h"
#include "core/store/tables/activitytable.h"

#include <map>

namespace fenhao {

class Workspace;

/// Inside a transaction. An empty `channel` is all of them.
Trends readTrends(Workspace &workspace, const std::string &channel, Duration length, Instant now);

} // namespace fenhao
