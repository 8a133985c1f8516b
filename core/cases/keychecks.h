#pragma once

#include "core/base/instant.h"
#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// Takes some payments off the queue of checks across keys. Each is checked against its refunds, against the refund
/// that a resolution promised, and against its order's other payments. Returns whether any are left. Runs inside a
/// write transaction, in any process.
bool checkSomePayments(Workspace &workspace, Instant now);

/// Empties the queue, in transactions of its own.
void checkAllPayments(Workspace &workspace, Instant now, const ProgressReport &progress = {});

} // namespace fenhao
