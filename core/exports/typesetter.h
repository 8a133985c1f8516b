#pragma once

#include "core/exports/paper.h"
#include "core/exports/printout.h"
#include "core/formats/progress.h"

namespace fenhao {

/// Lays a printout out on pages, in its own language. Any thread may, once there is a QGuiApplication.
std::vector<Paper> typeset(const Printout &printout, const ProgressReport &progress = {});

} // namespace fenhao
