#include "core/store/keptfiles.h"

#include "core/base/platform/fileaccess.h"
#include "core/base/result.h"

#include <QByteArray>
#include <QFile>

namespace fenhao {

KeptFiles::KeptFiles(const QString &workspacePath)
    : m_workspacePath(workspacePath)
    , m_folder(workspacePath + QLatin1String(".files"))
{}

QString KeptFiles::pathOf(const std::string &sha256) const
{
    // A hash is read from the workspace, which may have come from anywhere, and must not lead out of the folder.
    return m_folder.filePath(QString::fromLatin1(QByteArray::fromHex(QByteArray::fromStdString(sha256)).toHex()));
}

void KeptFiles::keep(const QString &copy, const std::string &sha256) const
{
    const QFileDevice::Permissions permissions = permissionsFor(m_workspacePath);
    QFileDevice::Permissions ofFolder = permissions | QFileDevice::ExeOwner;
    ofFolder.setFlag(QFileDevice::ExeGroup, permissions.testFlag(QFileDevice::ReadGroup));
    // The second call undoes the umask, which would keep the rest of the group from importing.
    if (QDir().mkdir(m_folder.path(), ofFolder))
        QFile::setPermissions(m_folder.path(), ofFolder);

    const QString path = pathOf(sha256);
    QFile file(copy);
    file.setPermissions(permissions);
    if (!QFile::exists(path) && !file.rename(path))
        throw Failure(
            QCoreApplication::translate("OutputFile", "%1 cannot be written: %2").arg(path, file.errorString()));
}

void KeptFiles::remove(const std::string &sha256) const
{
    QFile::remove(pathOf(sha256));
}

} // namespace fenhao
