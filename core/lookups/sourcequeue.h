#pragma once

#include "core/lookups/ratelimiter.h"
#include "core/lookups/source.h"
#include "core/store/tables/rechecklog.h"

namespace fenhao {

/// The queue for one source, kept within its rate limit. After ten unknown answers in a row the source is paused:
/// questions are then answered as unknown without being sent, except for an occasional probe to see whether it is back.
class SourceQueue
{
    Q_DECLARE_TR_FUNCTIONS(SourceQueue)

public:
    SourceQueue(Connection connection, int perSecond, EventReader &reader, std::function<void(Reply)> deliver);

    void enqueue(Question question) { m_queue.push_back(std::move(question)); }
    /// Sends what the limit allows.
    void tick();
    /// Whether ticking would change nothing.
    bool isIdle();
    /// The caller fills in the rate's channel and side.
    SourceRate rate();

private:
    bool isPaused() const;
    void send();
    void receive(Reply reply);

    Connection m_connection;
    int m_perSecond;
    EventReader &m_reader;
    std::function<void(Reply)> m_deliver;
    RateLimiter m_limiter;
    std::deque<Question> m_queue;
    int m_running = 0;

    bool m_hasAnswered = false;
    int m_unknownsInARow = 0;
    QString m_lastError;
    Instant m_nextProbe;
    std::unique_ptr<Source> m_source;
};

} // namespace fenhao
