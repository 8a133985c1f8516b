#pragma once

#include "app/cli/command.h"
#include "core/api/values/funds.h"

namespace fenhao {

/// The commands that follow the money from the trade bill to the bank.
class FundCommands
{
    Q_DECLARE_TR_FUNCTIONS(FundCommands)

public:
    static QList<Command> all();

    static QList<QCommandLineOption> scopeOptions();
    static Scope scopeOf(const Arguments &given);
    /// Returns the first day of a month such as `2026-11`.
    static Day monthFrom(const QString &text);

private:
    static ExitStatus statement(const Arguments &given);
    static ExitStatus funds(const Arguments &given);
    static ExitStatus payout(const Arguments &given);
    static void printFunds(const Funds &funds);
    static void printRows(const Arguments &given, Workbench &workbench, const FundRowFilter &filter);
    static void decide(const Arguments &given, Workbench &workbench, const Payout &payout);
    static Payout payoutNamed(const Arguments &given, Workbench &workbench);
};

} // namespace fenhao
