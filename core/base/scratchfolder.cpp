#include "core/base/scratchfolder.h"

#include "core/base/platform/fileaccess.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QStringList>

namespace fenhao {
namespace {

constexpr QLatin1String kFolderPrefix(".fenhao-partial");
constexpr QLatin1String kLockName("in-use.lock");

/// With a stale time of zero, QLockFile takes over a lock only from a process that has ended.
bool isAbandoned(const QFileInfo &folder)
{
    const QString lockPath = QDir(folder.filePath()).filePath(kLockName);
    if (!QFileInfo::exists(lockPath)) // The folder's job may be just about to lock it.
        return folder.lastModified().addDays(1) < QDateTime::currentDateTime();
    QLockFile lock(lockPath);
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

} // namespace

ScratchFolder::ScratchFolder(const QString &parent)
    : m_folder(QDir(parent).filePath(kFolderPrefix + QLatin1String("XXXXXX")))
    , m_lock(m_folder.filePath(kLockName))
{
    if (!m_folder.isValid() || !m_lock.tryLock(0))
        return;
    const uint owner = QFileInfo(m_folder.path()).ownerId();
    const QStringList names{kFolderPrefix + QLatin1String("*")};
    for (const QFileInfo &other : QDir(parent).entryInfoList(names, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (other.ownerId() == owner && isAbandoned(other))
            QDir(other.filePath()).removeRecursively();
    }
}

DraftFile::DraftFile(const QString &target)
    : m_target(QFileInfo(target).absoluteFilePath())
    , m_folder(QFileInfo(target).absolutePath())
{
    if (QFileInfo::exists(target))
        throw Failure(
            QCoreApplication::translate("OutputFile", "%1 already exists, and was left as it is").arg(target));
    check(m_folder.error().isEmpty(), m_folder.error());
}

void DraftFile::create() const
{
    QFile file(path());
    const bool made = file.open(QIODevice::NewOnly);
    check(made, file.errorString());
}

void DraftFile::publish() const
{
    QFile file(path());
    restrictAccess(file, m_target);
    const bool renamed = file.rename(m_target);
    check(renamed, file.errorString());
}

void DraftFile::check(bool succeeded, const QString &cause) const
{
    if (!succeeded)
        throw Failure(QCoreApplication::translate("OutputFile", "%1 cannot be written: %2").arg(m_target, cause));
}

} // namespace fenhao
