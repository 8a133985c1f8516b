#include "core/store/sqlite/logflusher.h"

#include <QFile>

#include <fcntl.h>

#include <condition_variable>

namespace fenhao {
namespace {

constexpr std::chrono::milliseconds kFlushInterval(10);

void flushUntil(const std::stop_token &stop, const QString &logPath)
{
    QFile log(logPath);
    if (!log.open(QIODevice::ReadOnly))
        return;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    for (std::condition_variable_any pause; !stop.stop_requested();) {
#ifdef Q_OS_LINUX
        ::sync_file_range(log.handle(), 0, 0, SYNC_FILE_RANGE_WRITE); // the commit's own sync reports any failure
#endif
        pause.wait_for(lock, stop, kFlushInterval, [] { return false; });
    }
}

} // namespace

LogFlusher::LogFlusher(const QString &workspacePath)
    : m_thread(flushUntil, workspacePath + QLatin1String("-wal"))
{}

} // namespace fenhao
