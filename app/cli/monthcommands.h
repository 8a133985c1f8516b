#pragma once

#include "app/cli/command.h"

namespace fenhao {

/// The commands of the month's end.
class MonthCommands
{
    Q_DECLARE_TR_FUNCTIONS(MonthCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus month(const Arguments &given);
    static ExitStatus vouchers(const Arguments &given);
    static ExitStatus exportVouchers(const Arguments &given);
};

} // namespace fenhao
