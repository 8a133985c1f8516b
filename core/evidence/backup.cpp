#include "core/evidence/backup.h"

#include "core/base/platform/fileaccess.h"
#include "core/base/scratchfolder.h"
#include "core/engine/migration.h"
#include "core/store/schema.h"
#include "core/store/workspace.h"

#include <QFile>
#include <QFileInfo>

namespace fenhao {

namespace {

/// Only the copy is opened with SQLite, since the backup may be on a disk that cannot be written.
void copyAndMigrate(const QString &backupPath, const QString &copyPath, const AuditStamp &act)
{
    if (QFileInfo::exists(backupPath + QLatin1String("-wal")))
        throw Failure(Backup::tr("%1 is open, or was not closed. Back it up instead.").arg(backupPath));
    if (QFile backup(backupPath); !backup.copy(copyPath))
        throw Failure(Backup::tr("%1 cannot be copied: %2").arg(backupPath, backup.errorString()));
    restrictToOwner(copyPath);
    migrateWorkspace(copyPath, act);
}

} // namespace

OpenBackup::OpenBackup(const QString &path, const AuditStamp &act)
    : m_name(QFileInfo(path).fileName())
{
    if (!m_folder.error().isEmpty())
        throw Failure(m_folder.error());
    Result<void> copied = attempt([&] {
        copyAndMigrate(path, workspacePath(), act);
        Workspace(workspacePath()).database().run("UPDATE state SET is_backup = 1");
    });
    if (!copied)
        throw Failure(copied.error().text.replace(workspacePath(), path), copied.error().code);
}

void Backup::make(Workspace &workspace, const NewDownload &file, const AuditStamp &act, const ProgressReport &progress,
                  Check check)
{
    const DraftFile draft(file.onHost());
    draft.create();
    std::int64_t entries = 0;
    workspace.read([&] {
        entries = workspace.audit().size();
        workspace.database().copyTo(draft.path(), progress);
    });
    if (check == Check::AsARestoreDoes) {
        Workspace copy(draft.path());
        copy.archives().lookBeside(workspace.path());
        if (const Verification found = copy.read([&] { return verifyUnarchived(copy, progress); });
            found.faultCount > 0)
            throw Failure(tr("The copy does not verify: %1").arg(found.faults.constFirst()));
    }
    markAsBackup(Workspace(draft.path()).database(), true);
    workspace.write([&] {
        workspace.audit().append(
            {act,
             AuditAction::BackedUp,
             auditSubject("backup", entries),
             {{"path", file.absolutePath().toStdString()}, {"through_entry", std::to_string(entries)}}});
    });
    draft.publish();
}

Verification Backup::restore(const QString &backupPath, const QString &path, const AuditStamp &act,
                             const ProgressReport &progress)
{
    const DraftFile draft(path);
    Result<Verification> restored = attempt([&] {
        copyAndMigrate(backupPath, draft.path(), act);
        Workspace workspace(draft.path());
        markAsBackup(workspace.database(), false);
        workspace.archives().lookBeside(draft.target());
        Verification check = workspace.read([&] { return verifyUnarchived(workspace, progress); });
        if (check.faultCount > 0)
            throw Failure(tr("The backup does not verify, so nothing was restored: %1").arg(check.faults.constFirst()));
        workspace.write([&] {
            workspace.audit().append({act,
                                      AuditAction::Restored,
                                      auditSubject("backup", check.auditEntries),
                                      {{"path", QFileInfo(backupPath).absoluteFilePath().toStdString()}}});
        });
        return check;
    });
    if (!restored)
        throw Failure(restored.error().text.replace(draft.path(), backupPath), restored.error().code);
    draft.publish();
    return *restored;
}

} // namespace fenhao
