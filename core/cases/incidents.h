#pragma once

#include "core/api/values/incident.h"
#include "core/api/values/reasons.h"

namespace fenhao {

class Workspace;

/// Works them out afresh from the open differences, with the most at risk first. No case is in two.
/// Inside a transaction.
std::vector<Incident> findIncidents(Workspace &workspace);

} // namespace fenhao
