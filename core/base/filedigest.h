#pragma once

#include "core/base/progress.h"

#include <string>

namespace fenhao {

/// Hands all of a file's bytes to `take`, a piece at a time. Throws Failure, as does digestOfFile().
void readInPieces(const QString &path, const std::function<void(std::string_view)> &take,
                  const ProgressReport &progress = {});
/// Returns a file's SHA-256.
std::string digestOfFile(const QString &path, const ProgressReport &progress = {});

} // namespace fenhao
