#pragma once

#include "ui/detail/listrow.h"
#include "ui/import/importplan.h"

#include <QCoreApplication>

namespace fenhao {

/// What the import dialog's two lists show.
class ImportCells
{
    Q_DECLARE_TR_FUNCTIONS(ImportCells)

public:
    static std::vector<Column> fileColumns();
    static std::vector<Cell> of(const ImportPlan::File &file);

    static std::vector<Column> previewColumns();
    static std::vector<Cell> of(const Preview::Row &row, const Zone &zone);

    static std::vector<Cell> of(const Movement &row);
    /// Returns why the file cannot be imported, or else what the user should know about it.
    static Cell remark(const ImportPlan::File &file, const WorkspaceStatus &status);

private:
    static Cell stateOf(const ImportPlan::File &file);
};

} // namespace fenhao
