#pragma once

#include "core/api/values/reasons.h"
#include "core/api/values/rehearsal.h"
#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/store/tables/importtable.h"

namespace fenhao {

class Workspace;

/// Works out what `draft` would have done to the day, and changes nothing. Runs inside a transaction.
Rehearsal rehearse(Workspace &workspace, const Config &draft, Day day, std::optional<Day> firstDay = {},
                   const ProgressReport &progress = {});

} // namespace fenhao
