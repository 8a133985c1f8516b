#pragma once

#include "core/store/records/archivetable.h"

namespace fenhao {

class Workspace;

/// Moves the runs of the indexes that have only long archived days into a file beside `archive`. They stay for now if
/// an earlier such file is out of reach. It runs outside any transaction, and throws Failure.
void retireOldIndexRuns(Workspace &workspace, const ArchiveRow &archive);

} // namespace fenhao
