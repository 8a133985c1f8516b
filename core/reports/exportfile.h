#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/reportrequest.h"
#include "core/base/outputfile.h"
#include "core/base/progress.h"
#include "core/print/tablewriter.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Workspace;

/// An export on its way to a file, in the format that the name's ending says. Until commit() there is no file.
class ExportFile
{
    Q_DECLARE_TR_FUNCTIONS(ExportFile)

public:
    ExportFile(const Workspace &workspace, const Download &file, const ProgressReport &progress = {});

    static std::unique_ptr<TableWriter> writerFor(FileFormat format, WriteBytes out,
                                                  const ProgressReport &progress = {});

    /// Throws Failure if the export would overwrite the workspace.
    static void requireOtherFile(const Workspace &workspace, const Download &file);

    TableWriter &writer() { return *m_writer; }

    /// Call this outside any transaction. The audit entry is made first, so that no exported file is missing from the
    /// log.
    Exported commit(Workspace &workspace, const Cover &cover, const AuditStamp &act);

private:
    static FileFormat formatOf(const QString &path);

    QString m_path;
    QString m_coverPath;
    FileFormat m_format;
    OutputFile m_file;
    std::unique_ptr<TableWriter> m_writer;
};

/// Says in the audit log that a file was handed out.
void logExport(Workspace &workspace, const Exported &file, const QString &what, const QString &filters,
               const AuditStamp &act);

} // namespace fenhao
