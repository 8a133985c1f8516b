#include "core/store/sqlite/filelocks.h"

#include "core/base/platform/keptlocks.h"

#include <QFile>
#include <QtGlobal>

#include <sqlite3.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace fenhao {

void protectSqliteLocks()
{
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs *const files = sqlite3_vfs_find("unix");
        const auto replace = [files](const char *name, auto *function) {
            return files->xSetSystemCall(files, name, reinterpret_cast<sqlite3_syscall_ptr>(function)) == SQLITE_OK;
        };
        if (files == nullptr || !replace("close", closeFileKeepingLocks) || !replace("fcntl", controlFileKeepingLocks))
            qFatal("This SQLite does not let its locks be protected.");
    });
}

} // namespace fenhao
