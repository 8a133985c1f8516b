#pragma once

#include "core/api/values/eventrow.h"
#include "core/api/values/trials.h"
#include "core/config/config.h"
#include "core/config/mappings/tablesample.h"

namespace fenhao {

/// Reads from the feed's beginning for a few seconds at most, and acknowledges nothing. Throws Failure.
FeedTrial tryFeed(const FeedConfig &feed, Config config);

} // namespace fenhao
