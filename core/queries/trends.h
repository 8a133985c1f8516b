#pragma once

#include "core/api/values/trends.h"
#include "core/store/tables/activitytable.h"

#include <map>

namespace fenhao {

class Workspace;

/// Runs inside a transaction. An empty `channel` selects all channels.
Trends readTrends(Workspace &workspace, const std::string &channel, Duration length, Instant now);

} // namespace fenhao
