#include "core/feeds/remotefeed.h"

#include "core/net/backoff.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kBytesAhead = std::size_t{8} * 1024 * 1024;
/// Up to this many failures in a row count as a pause in reading. After more, the feed is reported as failing.
constexpr int kFailuresForgiven = 3;
/// After this long, a link that is stuck in a library call is abandoned, so that it does not hold up a stop.
constexpr Duration kStopPatience = 3s;

} // namespace

/// Holds everything that the link's thread uses, since that thread may outlive the feed.
class RemoteFeed::Pump
{
public:
    Pump(Connection connection, const std::string &position, std::function<void()> wake,
         std::optional<Connection> callbacks)
        : m_connection(std::move(connection))
        , m_callbacks(std::move(callbacks))
        , m_wake(std::move(wake))
        , m_pending{.position = position}
    {}

    void run()
    {
        std::unique_lock lock(m_mutex);
        while (!m_stopping) {
            const std::string position = m_pending.position;
            m_stuckAt = patience();
            lock.unlock();
            const Result<void> ended = attempt([&] { follow(position); });
            lock.lock();
            m_error = ended ? QString() : ended.error().text;
            m_stuckAt = QDeadlineTimer::Forever;
            m_pending.atEnd = false;
            m_changed.wait_for(lock, m_backOff.next(), [this] { return m_stopping; });
        }
        m_finished = true;
        m_changed.notify_all();
    }

    /// Returns whether run() has ended.
    bool stop()
    {
        std::unique_lock lock(m_mutex);
        m_stopping = true;
        m_changed.notify_all();
        return m_changed.wait_for(lock, kStopPatience, [this] { return m_finished; });
    }

    FeedRead take(Delivery &taken)
    {
        std::unique_lock lock(m_mutex);
        // In a backlog more is about to come, and an empty read would send the intake to sleep.
        if (!taken.messages.empty() && !m_pending.atEnd)
            m_changed.wait_for(lock, 50ms, [this] { return m_pendingBytes > 0 || m_pending.atEnd; });
        taken = std::exchange(m_pending, {});
        m_pending = {{}, taken.position, taken.atEnd, taken.unreadBytes, taken.unreadRecords};
        m_pendingBytes = 0;
        m_changed.notify_all();

        FeedRead read;
        read.state = taken.atEnd ? FeedState::Live : FeedState::CatchingUp;
        read.error = m_stuckAt.hasExpired() ? RemoteFeed::tr("no reply in time") : m_error;
        if (m_stuckAt.hasExpired() || m_backOff.failures() > kFailuresForgiven)
            read.state = FeedState::Failing;
        return read;
    }

private:
    QDeadlineTimer patience() const { return {3 * std::max<Duration>(m_connection.seconds(Option::Timeout), 1s)}; }

    void follow(const std::string &position)
    {
        const std::unique_ptr<Link> link = Link::open(m_connection, position, m_callbacks);
        while (offer(link->next())) {
        }
    }

    /// Returns whether to go on.
    bool offer(Delivery delivery)
    {
        std::unique_lock lock(m_mutex);
        m_stuckAt = QDeadlineTimer::Forever;
        // Only data or reaching the end resets the back-off, since a link may connect and then fail at once.
        if (delivery.atEnd || !delivery.messages.empty()) {
            m_backOff.reset();
            m_error = delivery.complaint;
        }
        const Duration rest = delivery.rest;
        merge(std::move(delivery));
        m_changed.notify_all();
        if (!m_pending.receipts.empty() && m_wake && !m_stopping)
            m_wake();
        m_changed.wait_for(lock, rest, [this] { return m_stopping; });
        m_changed.wait(lock, [this] { return m_stopping || m_pendingBytes < kBytesAhead; });
        m_stuckAt = patience();
        return !m_stopping;
    }

    void merge(Delivery delivery)
    {
        for (auto &[location, messages] : delivery.messages) {
            for (Delivery::Message &message : messages) {
                m_pendingBytes += message.bytes.size() + sizeof message;
                m_pending.messages[location].push_back(std::move(message));
            }
        }
        std::ranges::move(delivery.receipts, std::back_inserter(m_pending.receipts));
        if (delivery.lost)
            m_pending.lost = m_pending.lost.value_or(0) + *delivery.lost;
        m_pending.position = std::move(delivery.position);
        m_pending.atEnd = delivery.atEnd;
        m_pending.unreadBytes = delivery.unreadBytes;
        m_pending.unreadRecords = delivery.unreadRecords;
    }

    const Connection m_connection;
    const std::optional<Connection> m_callbacks;
    const std::function<void()> m_wake;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Delivery m_pending;
    std::size_t m_pendingBytes = 0;
    BackOff m_backOff;
    QString m_error;
    QDeadlineTimer m_stuckAt = QDeadlineTimer::Forever;
    bool m_stopping = false;
    bool m_finished = false;
};

RemoteFeed::RemoteFeed(Connection connection, const std::string &position, std::function<void()> wake,
                       std::optional<Connection> callbacks)
    : m_pump(std::make_shared<Pump>(std::move(connection), position, std::move(wake), std::move(callbacks)))
    , m_thread([pump = m_pump] { pump->run(); })
    , m_taken{.position = position}
{}

RemoteFeed::~RemoteFeed()
{
    if (m_pump->stop())
        m_thread.join();
    else
        m_thread.detach();
}

FeedRead RemoteFeed::read()
{
    FeedRead read = m_pump->take(m_taken);
    for (const auto &[location, messages] : m_taken.messages) {
        RawRecords &stretch = read.records.empty() ? read : read.further.emplace_back();
        stretch.location = location;
        for (const Delivery::Message &message : messages)
            stretch.records.push_back({message.bytes, message.line, message.cut});
    }
    read.unreadBytes = m_taken.unreadBytes;
    read.unreadRecords = m_taken.unreadRecords;
    read.gap = m_taken.lost.has_value();
    read.lost = m_taken.lost.value_or(0);
    read.receipts = std::move(m_taken.receipts);
    return read;
}

} // namespace fenhao
