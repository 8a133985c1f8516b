#pragma once

#include "core/base/repeater.h"
#include "core/config/config.h"

#include <mutex>

namespace fenhao {

/// Watches the folder feeds on a connection of its own, so that a large bill never holds up live matching.
class FolderThread
{
public:
    FolderThread(const QString &workspacePath, const Config &config);

    /// Whether a file is being imported or is about to be. Throws Failure if the thread has stopped with an error.
    bool isBusy();

private:
    void run(const QString &workspacePath, const std::vector<FeedConfig> &feeds, Repeater &thread);

    std::mutex m_mutex;
    Result<bool> m_busy = false;
    std::optional<Repeater> m_thread;
};

} // namespace fenhao
