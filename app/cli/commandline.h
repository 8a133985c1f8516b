#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

namespace fenhao {

/// Picks the command, checks its arguments, and gives help.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// `arguments` begin with the program's name.
    static ExitStatus execute(const QStringList &arguments);

private:
    static ExitStatus dispatch(QStringList arguments);
    static ExitStatus runCommand(const Command &command, const QStringList &arguments);
    static void printHelp();
    static void printHelp(const Command &command);
    static QString usage(const Command &command);
};

} // namespace fenhao
