#pragma once

#include "core/config/casepolicy.h"
#include "core/store/tables/casetable.h"

namespace fenhao {

class Workspace;

/// The first rule that the difference fits, leaving aside the daily sum. Null if there is none.
const AutoRule *ruleFor(const CaseRow &row, const CasePolicy &policy);

/// Shows the rules some of the cases that have opened since the last call, and returns whether there are more.
/// So a rule never reaches back to an older case. Inside a write transaction.
bool applyRules(Workspace &workspace, Instant now);

} // namespace fenhao
