#pragma once

#include "core/api/values/clientfile.h"
#include "core/base/scratchfolder.h"
#include "core/queries/verification.h"

namespace fenhao {

/// A backup is a workspace in one file, as it stood at one moment. Neither job overwrites a file, or leaves one when it
/// fails. Both run outside any transaction, and throw Failure.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    enum class Check : std::uint8_t { None, AsARestoreDoes };

    /// The engine may keep running during a backup.
    static void make(Workspace &workspace, const NewDownload &file, const AuditStamp &act,
                     const ProgressReport &progress = {}, Check check = Check::None);
    /// Copies the backup, which it leaves as it is, and verifies the copy.
    static Verification restore(const QString &backupPath, const QString &path, const AuditStamp &act,
                                const ProgressReport &progress = {});
};

/// A scratch copy of a backup, which can only be looked at. The backup itself is never opened by SQLite, migrated or
/// run.
class OpenBackup
{
public:
    /// Throws Failure.
    OpenBackup(const QString &path, const AuditStamp &act);

    QString workspacePath() const { return m_folder.filePath(m_name); }

private:
    ScratchFolder m_folder;
    QString m_name;
};

} // namespace fenhao
