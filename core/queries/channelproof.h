#pragma once

#include "core/api/values/standing.h"
#include "core/cases/finder.h"
#include "core/formats/refundprogress.h"

namespace fenhao {

/// Runs inside a transaction.
ChannelProof proofOf(Workspace &workspace, Finder &finder, const Standing &standing);

} // namespace fenhao
