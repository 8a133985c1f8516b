#pragma once

#include "app/cli/command.h"

namespace fenhao {

/// The commands on who may do what, and on what awaits a second person.
class OperatorCommands
{
    Q_DECLARE_TR_FUNCTIONS(OperatorCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus operators(const Arguments &given);
    static ExitStatus approvals(const Arguments &given);
    static void set(const Arguments &given, Workbench &workbench);
    static void makeToken(const Arguments &given, Workbench &workbench);
    static void listSessions(const Arguments &given, Workbench &workbench);
};

} // namespace fenhao
