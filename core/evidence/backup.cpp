#include "core/evidence/backup.h"

#include "core/exports/outputfile.h"
#include "core/store/workspace.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace fenhao {
namespace {

/// A file that is made out of sight on the same disk, where SQLite's side files go with it.
class Draft
{
public:
    explicit Draft(const QString &target)
        : m_target(QFileInfo(target).absoluteFilePath())
        , m_folder(QFileInfo(target).absolutePath() + QLatin1String("/.fenhao-partial"))
    {
        requireAbsent(target);
        check(m_folder.isValid(), m_folder.errorString());
    }

    QString path() const { return m_folder.filePath(QStringLiteral("draft")); }
    const QString &target() const { return m_target; }

    void create() const
    {
        QFile file(path());
        check(file.open(QIODevice::NewOnly), file.errorString());
    }

    void publish() const
    {
        QFile file(path());
        check(file.rename(m_target), file.errorString());
    }

private:
    void check(bool succeeded, const QString &cause) const
    {
        if (!succeeded)
            throw Failure(Backup::tr("%1 cannot be written: %2").arg(m_target, cause));
    }

    QString m_target;
    QTemporaryDir m_folder;
};

} // namespace

void Backup::make(Workspace &workspace, const QString &path, const Act &act, const ProgressReport &progress)
{
    const Draft draft(path);
    draft.create();
    std::int64_t entries = 0;
    workspace.read([&] {
        entries = workspace.audit().size();
        workspace.database().copyTo(draft.path(), progress);
    });
    workspace.write([&] {
        workspace.audit().append(
            {act,
             AuditAction::BackedUp,
             AuditLog::subjectOf("backup", entries),
             {{"path", draft.target().toStdString()}, {"through_entry", std::to_string(entries)}}});
    });
    draft.publish();
}

Verification Backup::restore(const QString &backupPath, const QString &path, const Act &act,
                             const ProgressReport &progress)
{
    const Draft draft(path);
    if (QFileInfo::exists(backupPath + QLatin1String("-wal")))
        throw Failure(tr("%1 is open, or was not closed. Back it up instead.").arg(backupPath));
    // SQLite is not let near the backup, which may well be on a disk that cannot be written.
    if (QFile backup(backupPath); !backup.copy(draft.path()))
        throw Failure(tr("%1 cannot be copied: %2").arg(backupPath, backup.errorString()));
    QFile::setPermissions(draft.path(), QFile::permissions(draft.path()) | QFile::WriteOwner);
    Result<Verification> restored = attempt([&] {
        Workspace workspace(draft.path());
        workspace.archives().lookBeside(draft.target());
        Verification check = workspace.read([&] { return verifyWorkspace(workspace, progress); });
        if (check.faultCount > 0)
            throw Failure(tr("The backup does not verify, so nothing was restored: %1").arg(check.faults.constFirst()));
        workspace.write([&] {
            workspace.audit().append({act,
                                      AuditAction::Restored,
                                      AuditLog::subjectOf("backup", check.auditEntries),
                                      {{"path", QFileInfo(backupPath).absoluteFilePath().toStdString()}}});
        });
        return check;
    });
    if (!restored)
        throw Failure(restored.error().replace(draft.path(), backupPath));
    draft.publish();
    return *restored;
}

} // namespace fenhao
