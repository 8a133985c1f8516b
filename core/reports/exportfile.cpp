#include "core/reports/exportfile.h"

#include "core/print/csvwriter.h"
#include "core/print/pdfwriter.h"
#include "core/print/xlsxwriter.h"
#include "core/store/workspace.h"

#include <QFile>
#include <QFileInfo>

namespace fenhao {

ExportFile::ExportFile(const Workspace &workspace, const Download &file, const ProgressReport &progress)
    : m_path(file.absolutePath())
    , m_coverPath(CsvWriter::coverPath(file.onHost()))
    , m_format(formatOf(file.path()))
    , m_file(file.onHost())
    , m_writer(writerFor(m_format, m_file.writer(), progress))
{
    requireOtherFile(workspace, file);
}

void ExportFile::requireOtherFile(const Workspace &workspace, const Download &file)
{
    if (QFileInfo(file.onHost()) == QFileInfo(workspace.path()))
        throw Failure(tr("%1 is the workspace itself.").arg(file.path()));
}

FileFormat ExportFile::formatOf(const QString &path)
{
    const auto format = fromName<FileFormat>(QFileInfo(path).suffix().toLower().toStdString());
    if (!format)
        throw Failure(tr("%1: the name has to end in .pdf, .xlsx or .csv").arg(path));
    return *format;
}

std::unique_ptr<TableWriter> ExportFile::writerFor(FileFormat format, WriteBytes out, const ProgressReport &progress)
{
    if (format == FileFormat::Pdf)
        return std::make_unique<PdfWriter>(std::move(out), progress);
    if (format == FileFormat::Xlsx)
        return std::make_unique<XlsxWriter>(std::move(out));
    return std::make_unique<CsvWriter>(std::move(out));
}

Exported ExportFile::commit(Workspace &workspace, const Cover &cover, const AuditStamp &act)
{
    Exported exported{m_path, cover.rows(), m_file.digest()};
    std::optional<OutputFile> beside;
    if (m_format == FileFormat::Csv) {
        beside.emplace(m_coverPath);
        beside->write(CsvWriter::coverText(cover, exported.sha256));
    }
    logExport(workspace, exported, cover.title, cover.facts.at(0).text, act);
    if (beside)
        beside->commit();
    const Result<void> committed = attempt([this] { m_file.commit(); });
    if (!committed && beside)
        QFile::remove(m_coverPath);
    valueOrThrow(committed);
    return exported;
}

void logExport(Workspace &workspace, const Exported &file, const QString &what, const QString &filters,
               const AuditStamp &act)
{
    workspace.write([&] {
        if (workspace.state().bundleDay) // a bundle's log is an excerpt that cannot be added to
            return;
        workspace.audit().append({act,
                                  AuditAction::Exported,
                                  auditSubject("export", workspace.audit().size() + 1),
                                  {{"what", what.toStdString()},
                                   {"filters", filters.toStdString()},
                                   {"path", file.path.toStdString()},
                                   {"rows", std::to_string(file.rows)},
                                   {"sha256", file.sha256}}});
    });
}

} // namespace fenhao
