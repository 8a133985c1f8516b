#pragma once

#include "core/api/values/summary.h"
#include "core/store/tables/activitytable.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/feedtable.h"

namespace fenhao {

class Workspace;

/// Runs inside a transaction.
Summary readSummary(Workspace &workspace, const Scope &scope);

} // namespace fenhao
