#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/clientfile.h"
#include "core/api/values/decisionsheet.h"
#include "core/print/tablewriter.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// Cases as a table that people fill in with a spreadsheet, and that table read back. Both run inside a transaction,
/// and throw Failure.
class DecisionSheets
{
    Q_DECLARE_TR_FUNCTIONS(DecisionSheets)

public:
    /// Writes those of the cases that are open and undecided.
    static Cover write(Workspace &workspace, CaseFilter filter, const AuditStamp &act, TableWriter &writer);
    /// The sheet may have been written in either language, and its rows and columns may have been moved.
    static DecisionSheet read(Workspace &workspace, const Upload &file);

private:
    enum class Title : std::uint8_t;
    class Reader;

    static QString titleOf(Title title);
};

} // namespace fenhao
