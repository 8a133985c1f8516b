#pragma once

#include "core/api/values/comparison.h"
#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// Runs T+1 for a channel's day on one snapshot, while feeds go on. It stores a new version, opens and clears cases,
/// and tries what earlier days carried over. Works in any process, in short transactions of its own. Throws Failure;
/// if it is cancelled, nothing stays of it.
Comparison compareDay(Workspace &workspace, const DayKey &day, const AuditStamp &act,
                      const ProgressReport &progress = {});

} // namespace fenhao
