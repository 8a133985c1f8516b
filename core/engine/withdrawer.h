#pragma once

#include "core/base/result.h"
#include "core/store/tables/withdrawaltable.h"

namespace fenhao {

class Workspace;

// The caller of either function must hold the RunLock and have no Recorder, whose memory would go stale. Both run
// inside a write transaction, which must be rolled back if they throw.

/// Takes about `size` more of the records out of the verdicts, totals and cases, and files again those that are read
/// anew. Each step leaves a workspace that verifies, and the last one writes the audit entry.
void carryOutStep(Workspace &workspace, Withdrawal withdrawal, std::int64_t size, Instant now);

/// Stores a new withdrawal and carries it out whole. Returns how many records there were.
std::int64_t carryOut(Workspace &workspace, Withdrawal withdrawal, Instant now);

/// Thrown when a withdrawal that was asked for is no longer possible. The workspace is not damaged.
class WithdrawalRefused : public Failure
{
public:
    using Failure::Failure;
};

} // namespace fenhao
