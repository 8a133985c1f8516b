#pragma once

#include "core/api/values/audit.h"
#include "core/base/progress.h"
#include "core/config/config.h"

namespace fenhao {

class Workspace;

/// What the chores of the routine are handed each time that they look for work. They keep no clock of their own.
struct Round
{
    Workspace &workspace;
    const Config &config;
    std::int64_t configVersion = 0;
    Instant now;
    ProgressReport progress = [](std::int64_t /*done*/, std::int64_t /*total*/) {};

    AuditStamp act() const { return {{}, now}; }
    /// Stores a chore's position, in a transaction of its own.
    void note(const std::string &chore, const std::string &position) const;
    /// Returns the first of the channel's days that the routine attends to. That is the day before it was first set up
    /// for the channel, but no more than a month ago.
    Day firstDayOf(const std::string &channel) const;
};

/// Runs `work`, and returns why it failed, or nothing. Cancelled passes through, as stopping is no fault.
QString faultOf(const std::function<void()> &work);

/// Says when a chore is next due. A new configuration makes it due at once, as that may have mended it.
class NextTry
{
public:
    bool isDue(const Round &round) const
    {
        return round.configVersion != m_configVersion || round.now >= m_at || round.now < m_setAt;
    }
    void wait(const Round &round, Duration length);

private:
    std::int64_t m_configVersion = 0;
    Instant m_setAt;
    Instant m_at;
};

} // namespace fenhao
