#pragma once

#include "core/engine/commitbatch.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace fenhao {

/// Reads, parses and compresses the next commit batch while the engine's thread works on the previous one. A batch that
/// is never taken is read again at the next run, as its feed positions were never committed.
class IntakeThread
{
public:
    explicit IntakeThread(IntakePlan plan);
    ~IntakeThread();
    Q_DISABLE_COPY_MOVE(IntakeThread)

    /// Waits for the next commit batch. While the feeds are live, one comes several times a second, even if it is
    /// empty. Throws Failure.
    CommitBatch nextBatch();

    void setPausedFeeds(std::vector<std::string> names);
    /// Cuts short the pause before the next poll.
    void wake();

private:
    void run(const IntakePlan &plan);
    std::deque<FeedPoll> gather(Intake &intake);
    /// Sleeps for `length` or until woken. Returns false once the thread has to stop.
    bool pause(Duration length);
    /// Whether the engine's thread is waiting for a batch, or for the intake thread to end.
    bool isAwaited();
    void handOver(Result<CommitBatch> batch);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Result<CommitBatch>> m_batch;
    std::vector<std::string> m_pausedFeeds;
    bool m_stopping = false;
    bool m_woken = false;
    bool m_awaited = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fenhao
