#pragma once

#include "core/base/progress.h"

#include <string>

namespace fenhao {

/// Returns a file's SHA-256. `copy` is handed its bytes on the way. Throws Failure.
std::string digestOfFile(const QString &path, const ProgressReport &progress = {},
                         const std::function<void(std::string_view)> &copy = {});

} // namespace fenhao
