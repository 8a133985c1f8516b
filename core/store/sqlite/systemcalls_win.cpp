#include "core/store/sqlite/systemcalls.h"

#include "core/base/platform/accesslist.h"

#include <sqlite3.h>

namespace fenhao {
namespace {

HANDLE WINAPI createRestricted(const wchar_t *path, DWORD access, DWORD sharing, SECURITY_ATTRIBUTES * /*attributes*/,
                               DWORD disposition, DWORD flags, HANDLE model)
{
    AccessList admitted = AccessList::at(QString::fromWCharArray(path));
    SECURITY_ATTRIBUTES attributes = admitted.attributes();
    return CreateFileW(path, access, sharing, &attributes, disposition, flags, model);
}

} // namespace

// The write-ahead log holds the newest records. SQLite would leave it as open as its folder.
void replaceSqliteSystemCalls()
{
    sqlite3_vfs *const files = sqlite3_vfs_find("win32");
    const auto call = reinterpret_cast<sqlite3_syscall_ptr>(createRestricted);
    if (files == nullptr || files->xSetSystemCall(files, "CreateFileW", call) != SQLITE_OK)
        qFatal("This SQLite does not let its files be protected.");
}

} // namespace fenhao
