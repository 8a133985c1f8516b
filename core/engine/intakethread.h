#pragma once

#include "core/engine/commitbatch.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace fenhao {

/// Reads, parses and compresses the next wave while the thread that matches has the one before.
/// Batches that are never taken are simply read again next time, as their positions were never committed.
class IntakeThread
{
public:
    IntakeThread(const QString &workspacePath, IntakePlan plan);
    ~IntakeThread();
    Q_DISABLE_COPY_MOVE(IntakeThread)

    /// Waits for the next wave. Live, one comes several times a second, even if it is empty. Throws Failure.
    CommitBatch nextBatch();

    void setPausedFeeds(std::vector<std::string> names);
    /// Has the next batch come at once.
    void wake();

private:
    void run(const QString &workspacePath, const IntakePlan &plan);
    std::deque<FeedPoll> gather(Intake &intake);
    /// Returns false once it is time to stop.
    bool pause(Duration length);
    /// Whether the other thread is waiting for a wave, or for this one to end.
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
