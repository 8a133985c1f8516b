#pragma once

#include "core/api/values/origin.h"

#include <vector>

namespace fenhao {

struct LinePosition
{
    std::int64_t offset = 0;
    std::int64_t line = 1;
    /// The position is inside a line that was too long, whose start has already been returned as a record.
    bool skipping = false;
};

/// Adds the whole lines in `bytes` to `records`, leaving out blank ones, and moves `position` past them.
/// Returns the unfinished line at the end.
std::string_view splitLines(std::string_view bytes, LinePosition &position, std::vector<RawRecord> &records);

/// Takes an unfinished line as it is.
void takeUnfinished(std::string_view bytes, LinePosition &position, std::vector<RawRecord> &records);

} // namespace fenhao
