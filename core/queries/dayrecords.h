#pragma once

#include "core/base/progress.h"
#include "core/store/records/recordblock.h"

#include <set>

namespace fenhao {

class Workspace;

/// Returns the first record of each block of the record log that the day depends on. Those are the blocks with any
/// record of a key that has an event on the day, on any channel, and the blocks of the day's files and quarantined
/// records. Runs inside a transaction.
std::set<RecordNo> blocksOfDay(Workspace &workspace, Day day, const ProgressReport &progress);

} // namespace fenhao
