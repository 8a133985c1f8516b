#pragma once

#include "core/feeds/intake.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace fenhao {

/// Reads, parses and compresses ahead of the thread that matches, and waits when it is far enough ahead.
/// Batches that are never taken are simply read again next time, as their positions were never committed.
class IntakeThread
{
public:
    explicit IntakeThread(IntakePlan plan);
    ~IntakeThread();
    Q_DISABLE_COPY_MOVE(IntakeThread)

    /// Waits for the next batch. One comes several times a second, even if it is empty. Throws Failure.
    Batch take();

    void setPausedFeeds(std::vector<std::string> names);
    /// Has the next batch come at once.
    void wake();

private:
    void run(const IntakePlan &plan);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Result<Batch>> m_batches;
    std::int64_t m_recordsQueued = 0;
    std::vector<std::string> m_pausedFeeds;
    bool m_stopping = false;
    bool m_woken = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
