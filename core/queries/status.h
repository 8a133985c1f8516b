#pragma once

#include "core/access/roster.h"
#include "core/api/values/sponsors.h"
#include "core/api/values/status.h"
#include "core/config/config.h"
#include "core/queries/summary.h"
#include "core/store/tables/alerttable.h"
#include "core/store/tables/proposaltable.h"
#include "core/store/tables/rechecklog.h"
#include "core/store/tables/watermarktable.h"
#include "core/store/tables/withdrawaltable.h"

namespace fenhao {

/// Runs inside a transaction. The result does not say who runs the workspace.
WorkspaceStatus readStatus(Workspace &workspace, const Scope &scope, Instant now);

} // namespace fenhao
