#include "core/base/platform/fileaccess.h"

#include "core/base/platform/accesslist.h"

namespace fenhao {
namespace {

constexpr DWORD kChangeAccess = READ_CONTROL | WRITE_DAC;

} // namespace

void restrictAccess(QFileDevice &file, const QString &place)
{
    // A QSaveFile is open under another name than the one that it gives.
    const OwnHandle handle = file.isOpen() ? ownHandle(ReOpenFile(handleOf(file.handle()), kChangeAccess, kShareAll, 0))
                                           : openExisting(file.fileName(), kChangeAccess);
    AccessList::at(place).putOn(handle.get());
}

void restrictToOwner(const QString &path)
{
    // This clears the read-only mark, which a copy takes from its original.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    AccessList::ofOwner().putOn(openExisting(path, kChangeAccess).get());
}

void makeRestrictedFolder(const QString &path, const QString & /*place*/)
{
    // It admits whom its parent does. That shows them only names, as each file in it is restricted by itself.
    QDir().mkdir(path);
}

} // namespace fenhao
