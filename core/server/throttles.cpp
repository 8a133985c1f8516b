#include "core/server/throttles.h"

#include <algorithm>

namespace fenhao {

namespace {

using namespace std::chrono_literals;

constexpr int kFreeFailures = 3;
constexpr int kMostOfAnAddress = 2;
constexpr int kMostUnderWay = 16;
constexpr Duration kLongestWait = 1min;
constexpr Duration kForgottenAfter = 15min;

} // namespace

std::optional<Duration> SignInThrottle::begin(const QString &address, Instant now)
{
    std::erase_if(m_tries, [now](const auto &own) {
        return own.second.underWay == 0 && own.second.notBefore + kForgottenAfter < now;
    });
    if (m_underWay >= kMostUnderWay)
        return 1s;
    Tries &tries = m_tries[address];
    if (now < tries.notBefore)
        return std::min(tries.notBefore - now, kLongestWait);
    if (tries.underWay >= kMostOfAnAddress)
        return 1s;
    ++tries.underWay;
    ++m_underWay;
    return std::nullopt;
}

void SignInThrottle::end(const QString &address, bool succeeded, Instant now)
{
    Tries &tries = m_tries[address];
    --tries.underWay;
    --m_underWay;
    // A success forgives nothing, or someone with one account could go on guessing at the others.
    if (succeeded)
        return;
    const int excess = std::min(++tries.failures - kFreeFailures, 10);
    tries.notBefore = now + (excess < 0 ? Duration() : std::min<Duration>(1s * (1 << excess), kLongestWait));
}

bool RequestThrottle::admit(const std::string &token, Instant now)
{
    constexpr Duration kShare = Duration(1s) / kPerSecond;
    // A time far ahead is left from before the clock was set back.
    std::erase_if(m_busyUntil,
                  [&](const auto &own) { return own.second < now || own.second > now + 2 * kBurst * kShare; });
    Instant &busyUntil = m_busyUntil.try_emplace(token, now).first->second;
    if (busyUntil >= now + kBurst * kShare)
        return false;
    busyUntil += kShare;
    return true;
}

} // namespace fenhao
