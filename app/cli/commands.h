#pragma once

#include "app/cli/command.h"
#include "core/api/values/quarantinerow.h"

#include <QCoreApplication>

namespace fenhao {

/// The commands that make, run and look into a workspace.
class Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static QList<Command> all();

private:
    static ExitStatus init(const Arguments &given);
    static ExitStatus run(const Arguments &given);
    static ExitStatus summary(const Arguments &given);
    static ExitStatus results(const Arguments &given);
    static ExitStatus show(const Arguments &given);
    static ExitStatus quarantine(const Arguments &given);
    static ExitStatus verify(const Arguments &given);
    static ExitStatus config(const Arguments &given);

    static ExitStatus decideQuarantine(const Arguments &given, Workbench &workbench, const QuarantineFilter &filter);
};

} // namespace fenhao
