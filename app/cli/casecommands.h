#pragma once

#include "app/cli/command.h"
#include "core/api/values/status.h"

namespace fenhao {

/// The commands that work on cases.
class CaseCommands
{
    Q_DECLARE_TR_FUNCTIONS(CaseCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus cases(const Arguments &given);
    static ExitStatus incidents(const Arguments &given);
    static ExitStatus ticket(const Arguments &given);
    static ExitStatus reply(const Arguments &given);

    static CaseFilter filterOf(const Arguments &given, Workbench &workbench, const WorkspaceStatus &status);
    static std::vector<CaseRow> listed(Workbench &workbench, const CaseFilter &filter);
    static void print(const Arguments &given, const std::vector<CaseRow> &rows, const WorkspaceStatus &status);
    static void act(const Arguments &given, Workbench &workbench, const std::vector<CaseRow> &rows);
    static void resolve(const Arguments &given, Workbench &workbench, const CaseSelection &selection);
    static void review(const Arguments &given, Workbench &workbench, const std::vector<CaseRow> &rows);
    static std::int64_t numberFrom(const QString &text);
};

} // namespace fenhao
