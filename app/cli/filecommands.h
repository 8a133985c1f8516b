#pragma once

#include "app/cli/command.h"
#include "core/api/values/importing.h"
#include "core/closing/filecomparison.h"

#include <QCoreApplication>

namespace fenhao {

/// The commands that read bills and exports.
class FileCommands
{
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus read(const Arguments &given);
    static ExitStatus compare(const Arguments &given);
    static ExitStatus import(const Arguments &given);
    static ExitStatus tryImport(const Arguments &given, Workbench &workbench,
                                const std::vector<ImportRequest> &requests);
    static ExitStatus printFiles(const Arguments &given, const std::vector<Result<Imported>> &results);

    static QList<QCommandLineOption> withSpelling(QList<QCommandLineOption> options);
    static void report(const FileComparison &comparison);
};

} // namespace fenhao
