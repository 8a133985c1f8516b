#pragma once

#include "core/api/values/table.h"

namespace fenhao {

/// An export held in memory, for a PDF or its preview.
struct Printout
{
    Cover cover;
    /// There is a list of rows for each of the cover's tables. In a preview it has only the first rows.
    std::vector<std::vector<Values>> rows;
};

} // namespace fenhao
