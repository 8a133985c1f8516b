#include "core/routine/round.h"

#include "core/base/timetext.h"
#include "core/config/calendar.h"
#include "core/store/workspace.h"

namespace fenhao {

void Round::note(const std::string &chore, const std::string &position) const
{
    workspace.write([&] { workspace.chores().setPosition(chore, position); });
}

Day Round::firstDayOf(const std::string &channel) const
{
    const std::string chore = "first day " + channel;
    const Day today = Calendar(config.channel(channel)).dayOf(now);
    const Day yesterday = today - std::chrono::days(1);
    const std::optional<Day> noted = parseDay(workspace.chores().position(chore));
    if (noted && noted <= yesterday)
        return std::max(*noted, today - std::chrono::days(31));
    note(chore, formatDay(yesterday));
    return yesterday;
}

QString faultOf(const std::function<void()> &work)
{
    const Result<void> done = attempt(work);
    if (!done && done.error().code == ErrorCode::Cancelled)
        throw Cancelled();
    return done ? QString() : done.error().text;
}

void NextTry::wait(const Round &round, Duration length)
{
    m_configVersion = round.configVersion;
    m_setAt = round.now;
    m_at = round.now + length;
}

} // namespace fenhao
