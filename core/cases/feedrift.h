#pragma once

#include "core/api/values/totals.h"
#include "core/config/config.h"

#include <set>

namespace fenhao {

class Workspace;

/// Honest rounding goes both ways, so n forgiven fees should sum to about √n tolerances. This is true when they
/// sum to more than 4·√n, and to at least 100.
bool isFeeDrifting(std::int64_t explainedKeys, const Money &sum, Minor feeTolerance);

/// The accounts whose forgiven fees these changes touch.
std::set<TotalsKey> accountsWithExplained(const Totals &changes);

/// Brings the accounts' fee-drift cases into line with the stored tallies. Inside a write transaction.
void reviewFeeDrift(Workspace &workspace, const Config &config, const std::set<TotalsKey> &accounts, Instant now);
/// Enters in the audit log what each open fee-drift case has grown to. Inside a write transaction.
void logFeeDrift(Workspace &workspace, Instant now);

} // namespace fenhao
