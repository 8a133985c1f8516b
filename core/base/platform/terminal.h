#pragma once

#include <QStringList>

namespace fenhao {

/// Makes the standard streams carry UTF-8 with line feeds, until the program ends.
void setUpStandardStreams();

/// Returns the program's arguments with their wildcards expanded, which the shells of Windows leave to the program.
QStringList expandedArguments();

bool isInputATerminal();
/// Returns whether the error output is a terminal that takes escape sequences.
bool isErrorOutputATerminal();

/// Reads a line of standard input. On a terminal, what is typed is not echoed.
QString readHiddenLine();

} // namespace fenhao
