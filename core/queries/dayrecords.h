#pragma once

#include "core/base/progress.h"
#include "core/store/records/recordblock.h"

#include <set>

namespace fenhao {

class Workspace;

/// The journal blocks that a day rests on, by their first records: those with any record of a key that has an event on
/// the day, on any channel, and those of its files and of what was quarantined on it. Inside a transaction.
std::set<RecordNo> blocksOfDay(Workspace &workspace, Day day, const ProgressReport &progress);

} // namespace fenhao
