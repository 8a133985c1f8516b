#include "core/engine/intakethread.h"

#include "core/engine/clock.h"

namespace fenhao {
namespace {

// Enough to keep reading through a commit.
constexpr std::size_t kBatchesAhead = 64;
constexpr std::int64_t kRecordsAhead = 500'000;
constexpr Duration kPollInterval(150);

} // namespace

IntakeThread::IntakeThread(IntakePlan plan)
{
    for (const FeedRow &feed : plan.feeds) {
        if (feed.paused)
            m_pausedFeeds.push_back(feed.name);
    }
    m_thread.reset(QThread::create([this, plan = std::move(plan)] {
        if (const Result<void> ended = attempt([&] { run(plan); }); !ended) {
            const std::scoped_lock lock(m_mutex);
            m_batches.emplace_back(tl::unexpected(ended.error()));
            m_changed.notify_all();
        }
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

Batch IntakeThread::take()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_batches.empty(); });
    Result<Batch> batch = std::move(m_batches.front());
    m_batches.pop_front();
    m_recordsQueued -= batch ? batch->records() : 0;
    m_changed.notify_all();
    return valueOrThrow(std::move(batch));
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
    Intake intake(plan, [this] { wake(); });
    std::unique_lock lock(m_mutex);
    while (!m_stopping) {
        const std::vector<std::string> paused = m_pausedFeeds;
        m_woken = false;
        lock.unlock();
        Batch batch = intake.poll(wallClock(), paused);
        const bool hurry = batch.catchingUp() && batch.advanced;
        lock.lock();
        m_recordsQueued += batch.records();
        m_batches.emplace_back(std::move(batch));
        m_changed.notify_all();

        if (!hurry)
            m_changed.wait_for(lock, kPollInterval, [this] { return m_stopping || m_woken; });
        // Live, each batch is a commit, and reading ahead would only make a queue of small ones.
        m_changed.wait(lock, [&] {
            return m_stopping || (m_batches.size() < (hurry ? kBatchesAhead : 1) && m_recordsQueued < kRecordsAhead);
        });
    }
}

} // namespace fenhao
