#pragma once

#include "core/config/config.h"

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace fenhao {

/// Watches the folder feeds on a connection of its own, so that a large bill never holds up live matching.
class FolderThread
{
public:
    FolderThread(const QString &workspacePath, const Config &config);
    ~FolderThread();
    Q_DISABLE_COPY_MOVE(FolderThread)

    /// Whether a file is being imported or is about to be. Throws Failure if the thread has stopped with an error.
    bool isBusy();

private:
    void run(const QString &workspacePath, const std::vector<FeedConfig> &feeds);

    std::mutex m_mutex;
    std::condition_variable m_stopped;
    std::atomic_bool m_stopping = false;
    Result<bool> m_busy = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
