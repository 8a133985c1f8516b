#pragma once

#include "core/api/values/totals.h"
#include "core/config/config.h"

#include <set>

namespace fenhao {

class Workspace;

/// Whether forgiven fee differences lean one way. Fair rounding goes both ways, so n of them should sum to about √n
/// times the tolerance. This is true when they sum to more than 4·√n tolerances, and to at least 100 tolerances.
bool isFeeDrifting(std::int64_t explainedKeys, const Money &sum, Minor feeTolerance);

/// Returns each TotalsKey whose forgiven fees these changes touch.
std::set<TotalsKey> accountsWithExplained(const Totals &changes);

/// Brings the fee-drift case of each TotalsKey into line with the stored tallies. Runs inside a write transaction.
void reviewFeeDrift(Workspace &workspace, const Config &config, const std::set<TotalsKey> &accounts, Instant now);
/// Enters in the audit log what each open fee-drift case has grown to. Runs inside a write transaction.
void logFeeDrift(Workspace &workspace, Instant now);

} // namespace fenhao
