#pragma once

#include "core/base/instant.h"
#include "core/base/progress.h"

#include <string>

namespace fenhao {

class Workspace;

/// Gives rows to some of the unlisted keys that have waited longest, on each channel where fewer than `limit` waiting
/// keys have one. So the list of a flood starts at its oldest keys, and what is left when it ends is listed whole.
/// Returns whether there were any. Runs inside a write transaction, with no totals pending.
bool listSomeKeys(Workspace &workspace, std::int64_t limit, Instant now);

/// Gives a row to each unlisted key of a channel, or of all if it is empty, in short transactions of its own.
void listAllKeys(Workspace &workspace, const std::string &channel, Instant now, const ProgressReport &progress);

} // namespace fenhao
