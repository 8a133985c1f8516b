#include "core/base/audience.h"

#include <atomic>
#include <utility>

namespace fenhao {

namespace {

std::atomic<Audience> applicationAudience = Audience::Terminal;
thread_local std::optional<Audience> threadAudience;

} // namespace

void setAudience(Audience audience)
{
    applicationAudience = audience;
}

Audience audience()
{
    return threadAudience.value_or(applicationAudience);
}

ScopedAudience::ScopedAudience(Audience audience)
    : m_outer(std::exchange(threadAudience, audience))
{}

ScopedAudience::~ScopedAudience()
{
    threadAudience = m_outer;
}

QString optionHint(const char *option)
{
    return audience() == Audience::Terminal ? QStringLiteral(" (%1)").arg(QLatin1String(option)) : QString();
}

} // namespace fenhao
