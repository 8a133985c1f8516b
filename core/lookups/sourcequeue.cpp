#include "core/lookups/sourcequeue.h"

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr int kUnknownsBeforePause = 10;
constexpr Duration kProbeEvery = 10s;

// The pace must not follow a wall clock that is set back.
Instant steadyNow()
{
    return Instant(std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch()));
}

} // namespace

SourceQueue::SourceQueue(Connection connection, int perSecond, EventReader &reader, std::function<void(Reply)> deliver)
    : m_connection(std::move(connection))
    , m_perSecond(perSecond)
    , m_reader(reader)
    , m_deliver(std::move(deliver))
    , m_limiter(perSecond)
{}

bool SourceQueue::isPaused() const
{
    return m_unknownsInARow >= kUnknownsBeforePause;
}

bool SourceQueue::isIdle()
{
    const Instant now = steadyNow();
    return m_queue.empty() && m_limiter.used(now) == 0 && m_limiter.allowed(now) == m_perSecond;
}

SourceRate SourceQueue::rate()
{
    const Instant now = steadyNow();
    SourceRate rate{.allowed = m_limiter.allowed(now), .sent = m_limiter.used(now)};
    if (isPaused()) {
        rate.health = SourceHealth::Paused;
        rate.error = m_lastError;
    } else if (m_hasAnswered) {
        rate.health = SourceHealth::Answering;
    }
    return rate;
}

void SourceQueue::tick()
{
    const bool probeDue = isPaused() && m_running == 0 && steadyNow() >= m_nextProbe;
    if (isPaused() && !probeDue) {
        // While a probe is running, the queued questions wait for its result.
        for (; m_running == 0 && !m_queue.empty(); m_queue.pop_front())
            m_deliver({.question = m_queue.front(), .detail = tr("the source is paused: %1").arg(m_lastError)});
        return;
    }
    if (!m_queue.empty() && (probeDue || !m_source)) { // Reopening picks up a secret that has been corrected.
        Result<std::unique_ptr<Source>> opened = attempt([this] { return Source::open(m_connection, m_perSecond); });
        if (!opened) {
            m_unknownsInARow = kUnknownsBeforePause;
            m_lastError = opened.error().text;
            m_nextProbe = steadyNow() + kProbeEvery;
            return;
        }
        m_source = std::move(*opened);
    }
    send();
}

void SourceQueue::send()
{
    while (!m_queue.empty() && m_running < (isPaused() ? 1 : m_source->concurrency()) &&
           m_limiter.tryStart(steadyNow())) {
        ++m_running;
        m_source->ask(m_queue.front(), [this](Reply reply) { receive(std::move(reply)); });
        m_queue.pop_front();
    }
}

void SourceQueue::receive(Reply reply)
{
    const Instant now = steadyNow();
    Source::readFound(reply, m_connection, m_reader);
    --m_running;
    m_limiter.finish(now);
    if (reply.answer == Answer::Unknown) {
        m_limiter.throttle(now, reply.retryAfter);
        m_unknownsInARow = std::min(m_unknownsInARow + 1, kUnknownsBeforePause);
        m_lastError = reply.detail;
        m_nextProbe = now + std::clamp<Duration>(reply.retryAfter, kProbeEvery, 1h);
    } else if (reply.answer != Answer::NotAsked) {
        m_unknownsInARow = 0;
        m_hasAnswered = true;
    }
    if (!isPaused())
        send();
    m_deliver(std::move(reply));
}

} // namespace fenhao
