#pragma once

#include "core/api/values/effect.h"
#include "core/api/values/importing.h"
#include "core/base/progress.h"
#include "core/config/config.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// The part of an import that is about statements. Its functions throw Failure.
class StatementImport
{
    Q_DECLARE_TR_FUNCTIONS(StatementImport)

public:
    /// Reads the file's statements into `row`, and their rows into the workspace under its id, in short transactions.
    /// With no workspace nothing is stored.
    static void read(Workspace *workspace, const Upload &file, const ReadOptions &options, const Config &config,
                     ImportRow &row, const ProgressReport &progress);

    /// Works like read() for a file whose trades are in `row` already. Statements that do not add up refuse the file
    /// only if its channel has rules for its funds. Otherwise they are left out, with a note.
    static void readBeside(Workspace *workspace, const Upload &file, const ReadOptions &options, const Config &config,
                           ImportRow &row, const ProgressReport &progress);

    /// Refuses statements that would count in the wrong place. `others` are those that count so far.
    static void checkPlace(const ImportRow &file, const std::vector<Statement> &others);

    /// Refuses if taking the file back would change a closed month. Runs inside a transaction.
    static void requireOpenMonths(Workspace &workspace, const ImportRow &file);

    /// Counts the statements' rows, and their amounts with no sign. Runs inside a transaction.
    static void addToEffect(Workspace &workspace, const ImportRow &file, Effect &effect);

    /// Returns the channel that a fund bill goes to.
    static std::string channelOf(const Statement &statement, const ReadOptions &options, const Config &config);

private:
    static std::string bankAccountOf(const Config &config, const QString &path);
};

} // namespace fenhao
