#include "core/store/sqlite/runlock.h"

#include "core/store/sqlite/database.h"

#include <QFileInfo>

namespace fenhao {
namespace {

// Long enough to outlast a holder() that is clearing a dead process's lock.
constexpr int kPatienceMs = 300;
// A dead process's lock may be empty, or name an id that is in use again, so its age decides. A live one's is safe at
// any age: Qt removes no lock file that the system has locked.
constexpr int kStaleMs = 100;

QString lockPath(const QString &workspacePath)
{
    return QFileInfo(workspacePath).canonicalFilePath() + QLatin1String(".lock");
}

} // namespace

RunLock::RunLock(const QString &workspacePath)
    : m_file(lockPath(workspacePath))
{
    // Qt takes a second lock, `.rmlock`, to clear a stale one, and a killed process can leave that behind too.
    QLockFile(m_file.fileName() + QLatin1String(".rmlock")).removeStaleLockFile();
    m_file.setStaleLockTime(kStaleMs);
    if (m_file.tryLock(kPatienceMs))
        return;
    qint64 process = 0;
    QString host;
    QString program;
    if (m_file.error() != QLockFile::LockFailedError || !m_file.getLockInfo(&process, &host, &program))
        throw Failure(Database::tr("%1: the lock file cannot be made").arg(lockPath(workspacePath)));
    throw Failure(Database::tr("%1 is already being run by %2 (process %3 on %4)")
                      .arg(workspacePath, program, QString::number(process), host));
}

std::optional<qint64> RunLock::holder(const QString &workspacePath)
{
    QLockFile file(lockPath(workspacePath));
    file.setStaleLockTime(kStaleMs);
    qint64 process = 0;
    if (!file.getLockInfo(&process, nullptr, nullptr) || file.tryLock(0))
        return std::nullopt;
    return process;
}

} // namespace fenhao
