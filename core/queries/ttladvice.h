#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/api/values/ttladvice.h"
#include "core/config/config.h"

namespace fenhao {

class Workspace;

/// Runs inside a transaction.
ChannelDelays readDelays(Workspace &workspace, Instant now);

} // namespace fenhao
