#pragma once

#include "core/config/casepolicy.h"
#include "core/store/tables/casetable.h"

namespace fenhao {

class Workspace;

/// The first rule that the difference fits, leaving aside the daily sum. Null if there is none.
const AutoRule *ruleFor(const CaseRow &row, const CasePolicy &policy);

/// Applies the automatic rules to a batch of the cases that have opened since the last call, and returns whether there
/// are more. A new rule therefore never affects an older case. Runs inside a write transaction.
bool applyRules(Workspace &workspace, Instant now);

} // namespace fenhao
