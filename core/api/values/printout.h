#pragma once

#include "core/api/values/table.h"

namespace fenhao {

/// An export held in memory, for a PDF or its preview.
struct Printout
{
    Cover cover;
    /// For each of the cover's tables: all of its rows or, in a preview, the first.
    std::vector<std::vector<Values>> rows;
};

} // namespace fenhao
