#pragma once

#include <string>

namespace fenhao {

bool isInputATerminal();
bool isErrorOutputATerminal();

/// Reads a line of standard input, which a terminal does not show.
std::string readHiddenLine();

} // namespace fenhao
