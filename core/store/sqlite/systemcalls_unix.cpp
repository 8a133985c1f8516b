#include "core/store/sqlite/systemcalls.h"

#include "core/base/platform/keptlocks.h"

#include <QtGlobal>

#include <sqlite3.h>

namespace fenhao {

// SQLite takes POSIX locks, and a process loses all of those on a file as soon as it closes any descriptor of that
// file. Another program then takes the workspace for unused, and deletes its log. Feeds, imports and libraries open
// whatever file they are pointed at, so the locks are moved to a descriptor that no other code has.
void replaceSqliteSystemCalls()
{
    sqlite3_vfs *const files = sqlite3_vfs_find("unix");
    const auto replace = [files](const char *name, auto *function) {
        return files->xSetSystemCall(files, name, reinterpret_cast<sqlite3_syscall_ptr>(function)) == SQLITE_OK;
    };
    if (files == nullptr || !replace("close", closeFileKeepingLocks) || !replace("fcntl", controlFileKeepingLocks))
        qFatal("This SQLite does not let its locks be protected.");
}

} // namespace fenhao
