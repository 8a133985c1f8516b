#pragma once

#include "app/cli/command.h"
#include "core/api/values/withdrawal.h"

namespace fenhao {

/// The commands that take records back.
class WithdrawalCommands
{
    Q_DECLARE_TR_FUNCTIONS(WithdrawalCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus withdraw(const Arguments &given);
    static ExitStatus reread(const Arguments &given);
    static void decide(const Arguments &given, Workbench &workbench, const WithdrawalSource &source);
    static void print(const Arguments &given, const Withdrawn &withdrawn);
};

} // namespace fenhao
