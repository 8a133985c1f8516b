#include "core/closing/dayvote.h"

#include "core/formats/timetext.h"

#include <QFileInfo>

namespace fenhao {
namespace {

constexpr std::size_t kMostDays = 400;

} // namespace

void DayVote::add(const Event &event)
{
    const Calendar &calendar = m_rules.calendar(m_rules.channel(event.key.channel));
    Rows &rows = m_days[calendar.dayOf(event.time)];
    ++rows.all;
    rows.clearOfCutOff += calendar.isNearCutOff(event.time) ? 0 : 1;
    auto channel = m_channels.find(event.key.channel);
    if (channel == m_channels.end())
        channel = m_channels.emplace(event.key.channel, SideSet()).first;
    channel->second.insert(event.side);
}

std::vector<Day> DayVote::daysOfRows(bool proved) const
{
    // A proved bill is on the channel's own clock. Any other file's day needs a tenth of its busiest day's rows.
    const bool anyClear = std::ranges::any_of(m_days, [](const auto &day) { return day.second.clearOfCutOff > 0; });
    const auto votes = [anyClear](const Rows &rows) { return anyClear ? rows.clearOfCutOff : rows.all; };
    std::int64_t most = 0;
    for (const auto &[day, rows] : m_days)
        most = std::max(most, votes(rows));
    std::vector<Day> days;
    for (const auto &[day, rows] : m_days) {
        if (votes(rows) > 0 && (proved || 10 * votes(rows) >= most))
            days.push_back(day);
    }
    return days;
}

std::vector<Coverage> DayVote::coverage(const FileFacts &facts, std::optional<Day> said, const QString &path) const
{
    const auto refuse = [&path](const QString &cause) { return Failure(path + QLatin1String(": ") + cause); };
    std::vector<Day> days = facts.days.empty() ? daysOfRows(facts.proved) : facts.days;
    if (said && !days.empty() && !m_days.contains(*said) && !std::ranges::binary_search(days, *said))
        throw refuse(tr("it is for %1, not %2").arg(toQString(formatDay(days.front())), toQString(formatDay(*said))));
    if (const std::optional<Day> named = Recogniser::dayInName(QFileInfo(path).fileName());
        said || (days.empty() && named))
        days = {said ? *said : *named};
    if (days.empty())
        throw refuse(tr("it has no rows and no date in its name; say which day it is for (--day)"));
    if (days.size() > kMostDays || m_channels.size() > kMaxChannels)
        throw refuse(tr("a file may cover up to %1 days and %2 channels").arg(kMostDays).arg(kMaxChannels));

    auto channels = m_channels;
    if (channels.empty() && facts.side && !facts.channel.empty())
        channels[facts.channel] = {*facts.side};
    if (channels.empty())
        throw refuse(tr("it has no rows; say which side and channel it is for (--side, --channel)"));
    std::vector<Coverage> coverage;
    for (const auto &[channel, sides] : channels) {
        for (const Side side : sides.values()) {
            for (const Day day : days)
                coverage.push_back({{channel, day}, side});
        }
    }
    return coverage;
}

} // namespace fenhao
