#pragma once

#include "core/api/values/differencetrend.h"

namespace fenhao {

class Workspace;

/// The weeks end with the scope's last day, or else with the latest case's. Runs inside a transaction.
DifferenceTrend readDifferenceTrend(Workspace &workspace, const Scope &scope);

} // namespace fenhao
