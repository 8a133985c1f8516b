#include "core/engine/intakethread.h"

#include "core/base/clock.h"
#include "core/base/platform/process.h"
#include "core/store/sqlite/database.h"

#include <QDeadlineTimer>

namespace fenhao {
namespace {

// These limit a commit batch. In a backlog, a larger one saves writing rows for keys that match a moment later, but two
// batches are in memory at once: the one being matched and the one being read.
constexpr std::int64_t kBatchRecords = 800'000;
constexpr std::size_t kBatchBytes = std::size_t{180} * 1024 * 1024;
constexpr Duration kBatchTime(1500);
constexpr Duration kPollInterval(150);

} // namespace

IntakeThread::IntakeThread(IntakePlan plan)
{
    for (const FeedRow &feed : plan.feeds) {
        if (feed.paused)
            m_pausedFeeds.push_back(feed.name);
    }
    m_thread.reset(QThread::create([this, plan = std::move(plan)] {
        if (const Result<void> ended = attempt([&] { run(plan); }); !ended)
            handOver(tl::unexpected(ended.error()));
    }));
    m_thread->setObjectName(QStringLiteral("intake"));
    m_thread->start();
}

IntakeThread::~IntakeThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_thread->wait();
}

CommitBatch IntakeThread::nextBatch()
{
    std::unique_lock lock(m_mutex);
    m_awaited = true;
    m_changed.wait(lock, [this] { return m_batch.has_value(); });
    m_awaited = false;
    m_changed.notify_all();
    return valueOrThrow(std::exchange(m_batch, {}).value());
}

void IntakeThread::setPausedFeeds(std::vector<std::string> names)
{
    const std::scoped_lock lock(m_mutex);
    m_pausedFeeds = std::move(names);
}

void IntakeThread::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_woken = true;
    m_changed.notify_all();
}

void IntakeThread::run(const IntakePlan &plan)
{
    // The engine's thread is the bottleneck in a backlog, so it gets the processor first. Intake catches up while the
    // engine waits for the disk.
    lowerPriorityOfThisThread();
    Intake intake(plan, [this] { wake(); });
    Database database(plan.workspacePath);
    for (QDeadlineTimer next; pause(std::chrono::ceil<Duration>(next.remainingTimeAsDuration()));) {
        CommitBatch batch(gather(intake));
        const FeedPoll &last = batch.polls.back();
        next.setRemainingTime(last.catchingUp() && last.advanced ? Duration() : kPollInterval);
        // In a backlog, intake starts on the index lookups and stops as soon as the engine wants the batch. The engine
        // does the rest, which keeps both threads busy.
        if (last.catchingUp()) {
            const Transaction snapshot(database, Transaction::Mode::Read);
            batch.keys.update(database, IndexName::Keys, [this] { return isAwaited(); });
        }
        handOver(std::move(batch));
    }
}

std::deque<FeedPoll> IntakeThread::gather(Intake &intake)
{
    std::deque<FeedPoll> polls;
    std::int64_t records = 0;
    std::size_t bytes = 0;
    for (const QDeadlineTimer end(kBatchTime);;) {
        std::unique_lock lock(m_mutex);
        const std::vector<std::string> paused = m_pausedFeeds;
        m_woken = false;
        lock.unlock();
        const FeedPoll &poll = polls.emplace_back(intake.poll(wallClock(), paused));
        records += poll.records();
        bytes += poll.bytes();
        const bool isFull = records >= kBatchRecords || bytes >= kBatchBytes || end.hasExpired();
        const bool expectsMore = poll.catchingUp() && (poll.advanced || records > 0);
        if (isFull || !expectsMore || !pause(poll.advanced ? Duration() : kPollInterval))
            return polls;
    }
}

bool IntakeThread::pause(Duration length)
{
    std::unique_lock lock(m_mutex);
    if (length > Duration())
        m_changed.wait_for(lock, length, [this] { return m_stopping || m_woken; });
    return !m_stopping;
}

bool IntakeThread::isAwaited()
{
    const std::scoped_lock lock(m_mutex);
    return m_awaited || m_stopping;
}

void IntakeThread::handOver(Result<CommitBatch> batch)
{
    std::unique_lock lock(m_mutex);
    m_batch = std::move(batch);
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_stopping || !m_batch; });
}

} // namespace fenhao
