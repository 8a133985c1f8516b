#pragma once

#include <QString>

#include <memory>
#include <mutex>

namespace fenhao {

class OpenBackup;
class OpenBundle;

/// Finds the file that SQLite opens: the workspace itself, a backup's copy, or what a bundle is unpacked into. That is
/// done on first use, as is the migration of an older workspace. It is safe in any thread.
class WorkspaceLocation
{
public:
    explicit WorkspaceLocation(QString path);
    ~WorkspaceLocation();
    Q_DISABLE_COPY_MOVE(WorkspaceLocation)

    const QString &path() const { return m_path; }
    /// Throws Failure.
    QString workspacePath();
    /// Removes the copy, if there is one.
    void release();

private:
    const QString m_path;
    std::mutex m_mutex;
    std::unique_ptr<OpenBundle> m_bundle;
    std::unique_ptr<OpenBackup> m_backup;
    bool m_migrated = false;
};

} // namespace fenhao
