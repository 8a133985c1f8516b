#include "core/base/platform/fileaccess.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <sys/stat.h>
#include <sys/xattr.h>

namespace fenhao {
namespace {

QFileDevice::Permissions permissionsFor(const QString &path)
{
    QFileDevice::Permissions permissions = QFileDevice::ReadOwner | QFileDevice::WriteOwner;
    const QByteArray folder = QFile::encodeName(QFileInfo(path).absolutePath());
    struct stat status = {};
    if (::stat(folder.constData(), &status) != 0)
        return permissions;
    if ((status.st_mode & S_ISGID) != 0 || ::getxattr(folder.constData(), "system.posix_acl_default", nullptr, 0) > 0) {
        permissions.setFlag(QFileDevice::ReadGroup, (status.st_mode & S_IRGRP) != 0);
        permissions.setFlag(QFileDevice::WriteGroup, (status.st_mode & S_IWGRP) != 0);
    }
    return permissions;
}

} // namespace

void restrictAccess(QFileDevice &file, const QString &place)
{
    file.setPermissions(permissionsFor(place));
}

void restrictToOwner(const QString &path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

void makeRestrictedFolder(const QString &path, const QString &place)
{
    QFileDevice::Permissions permissions = permissionsFor(place) | QFileDevice::ExeOwner;
    permissions.setFlag(QFileDevice::ExeGroup, permissions.testFlag(QFileDevice::ReadGroup));
    // The second call undoes the umask, which would keep the rest of the group from adding files.
    if (QDir().mkdir(path, permissions))
        QFile::setPermissions(path, permissions);
}

} // namespace fenhao
