#pragma once

#include "core/base/instant.h"

#include <deque>

namespace fenhao {

/// A sliding one-second window. A request holds its place from when it starts until a second after it ends, so the
/// source sees no more than the limit in any second, however the network bunches requests up.
class RateLimiter
{
public:
    explicit RateLimiter(int perSecond)
        : m_perSecond(perSecond)
    {}

    /// Returns the requests allowed per second: the limit, or fewer while throttled.
    int allowed(Instant now) const { return now < m_throttledUntil ? m_throttledRate : m_perSecond; }
    /// Returns how many requests are running or ended within the last second.
    int used(Instant now);

    bool tryStart(Instant now);
    void finish(Instant now);

    /// Halves the rate, which is back in full ten seconds after the last call, or after `retryAfter` if that is longer.
    void throttle(Instant now, Duration retryAfter);

private:
    int m_perSecond;
    int m_throttledRate = 0;
    Instant m_throttledUntil = Instant::min();
    int m_running = 0;
    std::deque<Instant> m_finished;
};

} // namespace fenhao
