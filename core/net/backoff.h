#pragma once

#include "core/base/instant.h"

#include <QRandomGenerator>

namespace fenhao {

/// Waits that double from a quarter of a second to half a minute, spread so that clients do not all return together.
class BackOff
{
public:
    /// Counts one more failure, and returns how long to wait.
    Duration next()
    {
        const int millis = std::min(kLongestMs, kFirstMs << std::min(m_failures++, 8));
        return Duration(millis - QRandomGenerator::global()->bounded(millis / 4));
    }

    int failures() const { return m_failures; }
    void reset() { m_failures = 0; }

private:
    static constexpr int kFirstMs = 250;
    static constexpr int kLongestMs = 30'000;

    int m_failures = 0;
};

} // namespace fenhao
