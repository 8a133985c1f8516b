#pragma once

#include "core/base/outputfile.h"
#include "core/base/progress.h"
#include "core/config/calendar.h"

namespace fenhao {

/// Writes the rows that the connection's query gives between two times, as JSON Lines, and returns how many. It blocks,
/// and throws Failure.
std::int64_t queryExport(const Connection &connection, Instant from, Instant before, const Zone &zone,
                         const WriteBytes &write, const ProgressReport &progress);

} // namespace fenhao
