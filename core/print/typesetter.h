#pragma once

#include "core/api/values/printout.h"
#include "core/base/progress.h"
#include "core/print/paper.h"

namespace fenhao {

/// Lays a printout out on pages, in the printout's language. It can run in any thread once there is a QGuiApplication.
std::vector<Paper> typeset(const Printout &printout, const ProgressReport &progress = {});

} // namespace fenhao
