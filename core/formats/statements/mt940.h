#pragma once

#include "core/formats/statements/statementset.h"

namespace fenhao {

bool isMt940(std::string_view head);

/// Each page is a statement, and is proved by its balances. Throws Failure.
void readMt940(std::string_view text, StatementSet &set);

} // namespace fenhao
