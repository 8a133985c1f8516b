#pragma once

#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// Returns once the inbox is empty and the Amender has nothing to do. A running engine does the work, in whichever
/// process; with none, this does. If it is cancelled, the rest is filed at the next run. Throws Failure.
void fileInbox(Workspace &workspace, const ProgressReport &progress = {});

/// Completes the work that follows intake: the checks across keys, the automatic rules and unfinished decisions. Any
/// process may call it.
void finishTrailingWork(Workspace &workspace, const ProgressReport &progress = {});

/// Lets what was held for want of an archive be tried again. Call it inside a write transaction.
void releaseHeldWork(Workspace &workspace);

} // namespace fenhao
