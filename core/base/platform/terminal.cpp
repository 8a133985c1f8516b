#include "core/base/platform/terminal.h"

#include <QScopeGuard>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace fenhao {

bool isInputATerminal()
{
    return isatty(0) != 0;
}

bool isErrorOutputATerminal()
{
    return isatty(2) != 0;
}

std::string readHiddenLine()
{
#ifdef Q_OS_UNIX
    termios usual{};
    tcgetattr(0, &usual);
    termios silent = usual;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(0, TCSANOW, &silent);
    const auto restore = qScopeGuard([&usual] { tcsetattr(0, TCSANOW, &usual); });
#endif
    std::string line;
    std::getline(std::cin, line);
    return line;
}

} // namespace fenhao
