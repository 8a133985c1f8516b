#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/store/tables/withdrawaltable.h"

namespace fenhao {

class Workspace;

// The caller of either function must hold the RunLock and have no Recorder, whose memory would go stale.

/// Takes the records out of the verdicts, totals and cases, and files again those that are read anew. Inside a write
/// transaction, which must be rolled back if this throws. Returns how many records there were.
std::int64_t carryOut(Workspace &workspace, Withdrawal withdrawal, Instant now, const ProgressReport &progress = {});

/// Carries out each due withdrawal in a transaction of its own. One that is no longer possible is marked as failed.
void carryOutWithdrawals(Workspace &workspace, Instant now, const ProgressReport &progress = {});

/// Thrown when a withdrawal that was asked for is no longer possible. The workspace is not damaged.
class WithdrawalRefused : public Failure
{
public:
    using Failure::Failure;
};

} // namespace fenhao
