#pragma once

#include "core/base/instant.h"

#include <QString>

#include <map>
#include <optional>
#include <string>

namespace fenhao {

// Both classes are handed the time.

/// Makes each address wait longer after each failed sign-in, and keeps the queue of passphrases to be checked short.
/// It does not go by name, or a stranger could lock an operator out.
class SignInThrottle
{
public:
    /// Returns how long the address has to wait. If it need not, end() must follow.
    std::optional<Duration> begin(const QString &address, Instant now);
    void end(const QString &address, bool succeeded, Instant now);

private:
    struct Tries
    {
        int failures = 0;
        int underWay = 0;
        Instant notBefore{};
    };

    std::map<QString, Tries> m_tries;
    int m_underWay = 0;
};

/// Limits how many requests each token makes in a second, and allows a burst of a few seconds' worth.
class RequestThrottle
{
public:
    static constexpr int kPerSecond = 250;
    static constexpr int kBurst = 1000;

    bool admit(const std::string &token, Instant now);

private:
    /// Each request moves its token's time on by its share of a second.
    std::map<std::string, Instant> m_busyUntil;
};

} // namespace fenhao
