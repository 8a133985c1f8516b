#pragma once

#include <string>

namespace fenhao {

bool isInputATerminal();
bool isErrorOutputATerminal();

/// Reads a line of standard input. On a terminal, what is typed is not echoed.
std::string readHiddenLine();

} // namespace fenhao
