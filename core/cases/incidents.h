#pragma once

#include "core/api/values/incident.h"
#include "core/api/values/reasons.h"

namespace fenhao {

class Workspace;

/// Groups the open differences into incidents afresh, with the most at risk first. No case is in two. Runs inside a
/// transaction.
std::vector<Incident> findIncidents(Workspace &workspace);

} // namespace fenhao
