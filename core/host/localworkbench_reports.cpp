#include "core/base/clock.h"
#include "core/evidence/archiving.h"
#include "core/evidence/backup.h"
#include "core/host/dispatch.h"
#include "core/print/tablestream.h"
#include "core/reports/exportfile.h"
#include "core/reports/reports.h"
#include "core/wording/reportterms.h"

namespace fenhao {
namespace {

Right rightFor(const ReportRequest &request)
{
    return kReportsOfTheBooks.contains(request.kind) ? Right::SeeBooks : Right::Look;
}

} // namespace

/// It has a workbench of its own, whose reader holds the snapshot and also does the writing.
class LocalWorkbench::OwnListExport final : public ListExport
{
public:
    OwnListExport(LocalWorkbench &origin, const ListRequest &request, ProgressReport progress)
        : m_workbench(origin.m_path)
    {
        m_workbench.m_location = origin.m_location;
        m_workbench.m_credentials = origin.credentials();
        m_workbench.moveToThread(nullptr); // so that any thread may delete it
        m_begun = runIn(m_workbench.m_reader.pool,
                        [this, request, progress = std::move(progress)] { open(request, progress); });
    }

    ~OwnListExport() override { m_workbench.m_reader.pool.waitForDone(); }
    Q_DISABLE_COPY_MOVE(OwnListExport)

    Workbench &snapshot() override { return m_workbench; }

    void begin(const TableHead &head) override
    {
        m_begun = runIn(m_workbench.m_reader.pool, [this, head, opened = m_begun] {
            valueOrThrow(opened.result());
            m_stream->begin(head);
        });
    }

    Promised<void> add(std::vector<Values> rows) override
    {
        return runIn(m_workbench.m_reader.pool, [this, rows = std::move(rows)] {
            valueOrThrow(m_begun.result());
            for (const Values &row : rows)
                m_stream->add(row);
        });
    }

    Promised<Exported> finish() override
    {
        return runIn(m_workbench.m_reader.pool, [this] {
            valueOrThrow(m_begun.result());
            return m_file->commit(*m_workbench.m_reader.workspace, m_stream->finish(), m_act);
        });
    }

private:
    void open(const ListRequest &request, const ProgressReport &progress)
    {
        Workspace &workspace = m_workbench.m_reader.open(*m_workbench.m_location);
        workspace.holdSnapshot();
        m_act = m_workbench.authorize(workspace, Right::Look);
        const QString filters =
            (QStringList{ReportTerms::describe(request.range)} + request.filters).join(Reports::tr("; "));
        m_file.emplace(workspace, request.path, progress);
        m_stream.emplace(m_file->writer(), Reports::coverOf(workspace, request.title, filters, request.range, m_act));
    }

    LocalWorkbench m_workbench;
    Promised<void> m_begun;
    AuditStamp m_act;
    std::optional<ExportFile> m_file;
    std::optional<TableStream> m_stream;
};

std::shared_ptr<ListExport> LocalWorkbench::exportList(const ListRequest &request, ProgressReport progress)
{
    // Ending one waits for its thread and removes a file, which is no job for the caller's.
    return {new OwnListExport(*this, request, std::move(progress)),
            [](ListExport *done) { QThreadPool::globalInstance()->start([done] { delete done; }); }};
}

Promised<Page<AuditEntry>> LocalWorkbench::auditEntries(const AuditFilter &filter, const PageRequest &request)
{
    return read([=, this](Workspace &workspace) {
        authorize(workspace, Right::SeeBooks);
        return workspace.audit().page(filter, request);
    });
}

Promised<AuditEntry> LocalWorkbench::auditEntry(std::int64_t id)
{
    return read([this, id](Workspace &workspace) {
        authorize(workspace, Right::SeeBooks);
        std::optional<AuditEntry> entry = workspace.audit().find(id);
        if (!entry)
            throw Failure(tr("There is no audit entry %1.").arg(id));
        return std::move(*entry);
    });
}

Promised<Verification> LocalWorkbench::verifyChain(const std::vector<Seal> &seals)
{
    return readIn(m_scanner, [seals](Workspace &workspace) { return fenhao::verifyChain(workspace, seals); });
}

Promised<Printout> LocalWorkbench::previewReport(const ReportRequest &request, ProgressReport progress)
{
    return readIn(m_scanner, [this, request, progress = std::move(progress)](Workspace &workspace) {
        return Reports::preview(workspace, request, authorize(workspace, rightFor(request)), progress);
    });
}

Promised<Exported> LocalWorkbench::exportReport(const ReportRequest &request, const QString &path,
                                                ProgressReport progress)
{
    return publish(rightFor(request), [request, path, progress = std::move(progress)](Workspace &workspace,
                                                                                      const AuditStamp &act) {
        ExportFile file(workspace, path, progress);
        const Cover cover =
            workspace.read([&] { return Reports::write(workspace, request, act, file.writer(), progress); });
        return file.commit(workspace, cover, act);
    });
}

Promised<Exported> LocalWorkbench::exportBundle(const BundleRequest &request, ProgressReport progress)
{
    return publish(Right::SeeRaw,
                   [request, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
                       return writeBundle(workspace, request, act, progress).file;
                   });
}

Promised<Archived> LocalWorkbench::archiveDay(const BundleRequest &request, ProgressReport progress)
{
    return publish(Right::Administer,
                   [request, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
                       return Archiving::archive(workspace, request, act, progress);
                   });
}

Promised<void> LocalWorkbench::relocateArchive(Day day, const QString &path)
{
    return publish(Right::Reconcile, [day, path](Workspace &workspace, const AuditStamp &act) {
        Archiving::relocate(workspace, day, path, act);
    });
}

Promised<void> LocalWorkbench::backUp(const QString &path, ProgressReport progress)
{
    return publish(Right::Reconcile,
                   [path, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
                       Backup::make(workspace, path, act, progress);
                   });
}

Promised<Verification> LocalWorkbench::restore(const QString &backupPath, const QString &path, ProgressReport progress)
{
    return runIn(*QThreadPool::globalInstance(), [backupPath, path, progress = std::move(progress)] {
        return Backup::restore(backupPath, path, operatorAct(), progress);
    });
}

} // namespace fenhao
