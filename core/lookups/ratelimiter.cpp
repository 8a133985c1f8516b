#include "core/lookups/ratelimiter.h"

#include <algorithm>

namespace fenhao {

using namespace std::chrono_literals;

int RateLimiter::used(Instant now)
{
    while (!m_finished.empty() && now - m_finished.front() > 1s)
        m_finished.pop_front();
    return m_running + static_cast<int>(m_finished.size());
}

bool RateLimiter::tryStart(Instant now)
{
    if (used(now) >= allowed(now))
        return false;
    ++m_running;
    return true;
}

void RateLimiter::finish(Instant now)
{
    --m_running;
    m_finished.push_back(now);
}

void RateLimiter::throttle(Instant now, Duration retryAfter)
{
    m_throttledRate = std::max(1, allowed(now) / 2);
    m_throttledUntil = std::max(m_throttledUntil, now + std::clamp<Duration>(retryAfter, 10s, 1h));
}

} // namespace fenhao
