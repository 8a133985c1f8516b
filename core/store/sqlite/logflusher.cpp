#include "core/store/sqlite/logflusher.h"

#include "core/base/platform/files.h"

#include <QFile>
#include <QIODevice>

#include <condition_variable>
#include <mutex>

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
        startWriteBack(log);
        pause.wait_for(lock, stop, kFlushInterval, [] { return false; });
    }
}

} // namespace

LogFlusher::LogFlusher(const QString &workspacePath)
    : m_thread(flushUntil, workspacePath + QLatin1String("-wal"))
{}

} // namespace fenhao
