#include "core/base/platform/terminal.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <termios.h>
#include <unistd.h>

#include <iostream>
#include <string>

namespace fenhao {

void setUpStandardStreams() {}

QStringList expandedArguments()
{
    return QCoreApplication::arguments();
}

bool isInputATerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

bool isErrorOutputATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

QString readHiddenLine()
{
    termios usual{};
    tcgetattr(STDIN_FILENO, &usual);
    termios silent = usual;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    const auto restore = qScopeGuard([&usual] { tcsetattr(STDIN_FILENO, TCSANOW, &usual); });
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line);
}

} // namespace fenhao
