#include "core/store/runlock.h"

#include "core/store/database.h"

#include <QFileInfo>

namespace fenhao {
namespace {

// Long enough to outlast a holder() that is clearing a dead process's lock.
constexpr int kPatienceMs = 300;

QString lockPath(const QString &workspacePath)
{
    return QFileInfo(workspacePath).canonicalFilePath() + QLatin1String(".lock");
}

} // namespace

RunLock::RunLock(const QString &workspacePath)
    : m_file(lockPath(workspacePath))
{
    m_file.setStaleLockTime(0);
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
    file.setStaleLockTime(0);
    qint64 process = 0;
    if (!file.getLockInfo(&process, nullptr, nullptr) || file.tryLock(0))
        return std::nullopt;
    return process;
}

} // namespace fenhao
