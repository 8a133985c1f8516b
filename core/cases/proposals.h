#pragma once

#include "core/store/tables/proposaltable.h"

namespace fenhao {

class Workspace;

/// Stores an action that has to wait for a second person, with its audit entry, and returns its number. ApprovalDesk
/// carries it out. Runs inside a write transaction.
std::int64_t propose(Workspace &workspace, Proposal proposal);
/// What each audit entry about a proposal says.
AuditDetail describe(const Proposal &proposal, const QString &note);

} // namespace fenhao
