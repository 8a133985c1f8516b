#pragma once

#include "app/cli/command.h"
#include "core/api/values/dayrow.h"

#include <QCoreApplication>

namespace fenhao {

/// The commands that take a day from its bill to its close.
class DayCommands
{
    Q_DECLARE_TR_FUNCTIONS(DayCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus days(const Arguments &given);
    static ExitStatus day(const Arguments &given);

    static void decide(const Arguments &given, Workbench &workbench, const DayKey &key);
    static void printLines(const Arguments &given, Workbench &workbench, const DayRow &row, const Zone &zone);
    static void printDay(const DayRow &row, const Zone &zone);
    static void printFigures(const DayFigures &figures);
};

} // namespace fenhao
