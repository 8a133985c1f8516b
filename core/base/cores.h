#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace fenhao {

/// How many threads a long job uses: one for each core, up to four, as more would only wait for the disk.
std::size_t workerCount();

/// Runs `job` once for each item, on up to workerCount() threads. A worker does one item at a time, so it can keep
/// state under its number. Only the calling thread reports progress. The first exception stops the rest, and is
/// rethrown.
void shareOut(std::size_t items, const std::function<void(std::size_t worker, std::size_t item)> &job,
              const ProgressReport &progress = {});

} // namespace fenhao
