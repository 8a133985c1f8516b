#pragma once

#include "app/cli/command.h"
#include "core/evidence/bundlewriter.h"

#include <span>

namespace fenhao {

/// Reports, evidence and backups.
class ReportCommands
{
    Q_DECLARE_TR_FUNCTIONS(ReportCommands)

public:
    static QList<Command> all();
    /// Whether the command may write a PDF, and so needs the fonts of a QGuiApplication.
    static bool prints(std::span<char *const> arguments);

private:
    static ExitStatus report(const Arguments &given);
    static ExitStatus bundle(const Arguments &given);
    static ExitStatus archive(const Arguments &given);
    static ExitStatus backup(const Arguments &given);
    static ExitStatus restore(const Arguments &given);

    static QString output(const Arguments &given);
    static ReportRange rangeOf(const Arguments &given);
    static Language languageOf(const Arguments &given);
    static void announce(const Arguments &given, const Exported &file);
};

} // namespace fenhao
