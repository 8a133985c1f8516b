#include "core/base/platform/keptlocks.h"

#include "core/base/platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdarg>
#include <map>
#include <mutex>

namespace fenhao {

namespace {

/// SQLite expects all of a process's descriptors of a file to share their locks. So each file has one "keeper", a
/// duplicated descriptor through which all its locks are taken. The keeper stays open for as long as any descriptor
/// that SQLite has locked the file through.
class LockKeepers
{
public:
    /// The instance is never destroyed, as a connection may close while the program ends.
    static LockKeepers &instance()
    {
        static auto *const keepers = new LockKeepers;
        return *keepers;
    }

    /// Returns the keeper of the descriptor's file, which it opens if need be. On failure it returns -1 and sets errno.
    int keeperOf(int descriptor)
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_files.find(descriptor); known != m_files.end())
            return m_keepers.at(known->second);
        struct stat status = {};
        if (::fstat(descriptor, &status) != 0)
            return -1;
        const FileIdentity file{status.st_dev, status.st_ino};
        if (!m_keepers.contains(file)) {
            const int keeper = ::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
            if (keeper < 0)
                return -1;
            m_keepers[file] = keeper;
        }
        m_files[descriptor] = file;
        return m_keepers.at(file);
    }

    void forget(int descriptor)
    {
        const std::scoped_lock lock(m_mutex);
        const auto closed = m_files.extract(descriptor);
        if (closed && std::ranges::none_of(m_files, [&](const auto &open) { return open.second == closed.mapped(); }))
            ::close(m_keepers.extract(closed.mapped()).mapped());
    }

private:
    std::mutex m_mutex;
    std::map<int, FileIdentity> m_files;
    std::map<FileIdentity, int> m_keepers;
};

} // namespace

// NOLINTNEXTLINE(modernize-avoid-variadic-functions)
int controlFileKeepingLocks(int descriptor, int command, ...)
{
    std::va_list arguments;
    va_start(arguments, command);
    void *const argument = va_arg(arguments, void *);
    va_end(arguments);
    if (command != F_SETLK && command != F_SETLKW && command != F_GETLK)
        return ::fcntl(descriptor, command, argument);

    const int keeper = LockKeepers::instance().keeperOf(descriptor);
    if (keeper < 0)
        return -1;
    auto *const lock = static_cast<struct flock *>(argument);
    lock->l_pid = 0;
    if (command == F_GETLK)
        return ::fcntl(keeper, F_OFD_GETLK, lock);
    return ::fcntl(keeper, command == F_SETLK ? F_OFD_SETLK : F_OFD_SETLKW, lock);
}

int closeFileKeepingLocks(int descriptor)
{
    LockKeepers::instance().forget(descriptor);
    return ::close(descriptor);
}

} // namespace fenhao
