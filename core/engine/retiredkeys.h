#pragma once

#include "core/base/instant.h"

namespace fenhao {

class Workspace;

// These run inside a write transaction, and return false if they had nothing to do. The caller of the last two must
// hold the RunLock and have no Recorder.

/// Looks in the retired index for some of the keys that have become a difference, and queues those that are split.
bool screenReunions(Workspace &workspace);

/// Counts some of the split keys as one again.
bool reuniteKeys(Workspace &workspace, Instant now);

/// Lets go of the runs that have been copied to a file beside an archive.
bool finishRetirement(Workspace &workspace);

} // namespace fenhao
