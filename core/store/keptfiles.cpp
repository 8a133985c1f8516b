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
    makeRestrictedFolder(m_folder.path(), m_workspacePath);
    const QString path = pathOf(sha256);
    QFile file(copy);
    restrictAccess(file, m_workspacePath);
    if (!QFile::exists(path) && !file.rename(path))
        throw Failure(
            QCoreApplication::translate("OutputFile", "%1 cannot be written: %2").arg(path, file.errorString()));
}

void KeptFiles::remove(const std::string &sha256) const
{
    QFile::remove(pathOf(sha256));
}

} // namespace fenhao
