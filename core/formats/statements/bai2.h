#pragma once

#include "core/formats/statements/statementset.h"

namespace fenhao {

bool isBai2(std::string_view head);

/// Each account of each group is a statement. The control totals prove it, and so do its balances if it has both.
/// Throws Failure.
void readBai2(std::string_view text, StatementSet &set);

} // namespace fenhao
