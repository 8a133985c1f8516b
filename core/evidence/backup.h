#pragma once

#include "core/engine/verification.h"

namespace fenhao {

/// A backup is a workspace in one file, as it stood at one moment. Neither job overwrites a file, or leaves one when it
/// fails. Both run outside any transaction, and throw Failure.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    /// The engine may go on meanwhile.
    static void make(Workspace &workspace, const QString &path, const Act &act, const ProgressReport &progress = {});
    /// Copies the backup, which it leaves as it is, and verifies the copy.
    static Verification restore(const QString &backupPath, const QString &path, const Act &act,
                                const ProgressReport &progress = {});
};

} // namespace fenhao
