#pragma once

#include "core/base/instant.h"
#include "core/base/progress.h"

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace fenhao {

/// Runs work that repeats on a thread of its own, until it is destroyed.
class Repeater
{
public:
    /// `work` should return once rest() has returned false.
    Repeater(const QString &name, std::function<void(Repeater &)> work);
    ~Repeater();
    Q_DISABLE_COPY_MOVE(Repeater)

    /// Sleeps between two rounds. Returns false, at once, if the work is to stop.
    bool rest(Duration length);
    bool isStopping() const { return m_stopping; }
    /// Returns a report that abandons a job once the work is to stop.
    ProgressReport unlessStopping() const;

private:
    std::mutex m_mutex;
    std::condition_variable m_stopped;
    std::atomic_bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
