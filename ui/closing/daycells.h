#pragma once

#include "ui/detail/listrow.h"

namespace fenhao {

/// A channel's day in one row: where it stands, and what its comparison found.
class DayCells
{
    Q_DECLARE_TR_FUNCTIONS(DayCells)

public:
    static std::vector<Column> columns();
    static std::vector<Cell> of(const DayRow &row);
};

} // namespace fenhao
