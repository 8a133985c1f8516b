#pragma once

#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// Returns once the inbox is empty and no withdrawal is due. A running engine does the work, in whichever process; with
/// none, this does. If it is cancelled, the rest is filed at the next run. Throws Failure.
void fileInbox(Workspace &workspace, const ProgressReport &progress = {});

/// Completes the work that follows intake: the checks across keys and the automatic rules. Any process may call it.
void finishTrailingWork(Workspace &workspace, const ProgressReport &progress = {});

} // namespace fenhao
