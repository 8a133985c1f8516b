#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/store/tables/withdrawaltable.h"

namespace fenhao {

class Workspace;

// Both are only for the holder of the RunLock, while it has no Recorder.

/// Takes the records out of the verdicts, totals and cases, and files again those that are read anew. Inside a write
/// transaction, which must be rolled back if this throws. Returns how many records there were.
std::int64_t carryOut(Workspace &workspace, Withdrawal withdrawal, Instant now, const ProgressReport &progress = {});

/// Carries out each that is due, in a transaction of its own. One that can no longer be made is marked as failed.
void carryOutWithdrawals(Workspace &workspace, Instant now, const ProgressReport &progress = {});

/// Things have changed since a withdrawal was asked for. Nothing is wrong with the workspace.
class WithdrawalRefused : public Failure
{
public:
    using Failure::Failure;
};

} // namespace fenhao
