#pragma once

#include "core/api/values/comparison.h"
#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// What to do if a comparison would open a flood of cases.
enum class Flood : std::uint8_t { Refuse, Allow };

/// Runs T+1 for a channel's day on one snapshot, while feeds go on. It stores a new version, opens and clears cases,
/// and tries what earlier days carried over. Works in any process, in short transactions of its own. Throws Failure;
/// if it is cancelled, nothing stays of it.
Comparison compareDay(Workspace &workspace, const DayKey &day, const AuditStamp &act,
                      const ProgressReport &progress = {}, Flood flood = Flood::Refuse);

} // namespace fenhao
