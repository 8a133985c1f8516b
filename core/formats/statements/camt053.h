#pragma once

#include "core/formats/statements/statementset.h"

namespace fenhao {

bool isCamt053(std::string_view head);

/// Reads versions .02 to .08. `bytes` are as in the file, since XML names its own encoding. Throws Failure.
void readCamt053(std::string_view bytes, StatementSet &set);

} // namespace fenhao
