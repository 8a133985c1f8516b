#pragma once

#include "core/api/values/counterpart.h"
#include "core/store/tables/casetable.h"

namespace fenhao {

class Workspace;

/// Returns open cases that differ the other way, or make up a group that does, the likeliest first. Runs inside a
/// transaction.
std::vector<Counterpart> suggestCounterparts(Workspace &workspace, std::int64_t caseId);

/// Whether the two differ by one character that is changed, added or left out, or by two neighbours swapped.
bool isOneCharacterOff(std::string_view a, std::string_view b);

} // namespace fenhao
