#pragma once

#include "app/cli/command.h"

namespace fenhao {

/// The command that lists and changes a workspace's operators.
class OperatorCommands
{
    Q_DECLARE_TR_FUNCTIONS(OperatorCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus operators(const Arguments &given);
    static void set(const Arguments &given, Workbench &workbench);
};

} // namespace fenhao
