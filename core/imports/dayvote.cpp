#include "core/imports/dayvote.h"

#include "core/base/audience.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"

#include <QFileInfo>

namespace fenhao {
namespace {

constexpr std::size_t kMostDays = 400;

/// Whether there is at most a 1 in 100 chance that `later` rows of one whole day all fall later in the day than
/// `earlier` rows of another. A single row never suffices, as it may be a stray.
bool isNoChance(std::int64_t later, std::int64_t earlier)
{
    constexpr std::int64_t kOdds = 100;
    std::int64_t arrangements = 1;
    for (std::int64_t row = 1; row <= earlier && arrangements < kOdds; ++row)
        arrangements = arrangements * (later + row) / row;
    return later > 1 && earlier > 1 && arrangements >= kOdds;
}

Extent extentOf(Day day, const std::vector<Day> &shifted)
{
    if (shifted.empty() || (day != shifted.front() && day != shifted.back()))
        return Extent::Whole;
    return day == shifted.front() ? Extent::End : Extent::Start;
}

} // namespace

void DayVote::add(std::string_view channel, Side side, Instant time)
{
    const Calendar &calendar = m_rules.calendar(m_rules.channel(channel));
    const Day day = calendar.dayOf(time);
    Rows &rows = m_days[day];
    if (rows.all++ == 0)
        rows.start = calendar.startOf(day);
    if (!calendar.isNearCutOff(time)) {
        ++rows.clearOfCutOff;
        rows.first = std::min(rows.first, time - rows.start);
        rows.last = std::max(rows.last, time - rows.start);
    }
    auto sides = m_channels.find(channel);
    if (sides == m_channels.end())
        sides = m_channels.emplace(channel, SideSet()).first;
    sides->second.insert(side);
}

/// A file of whole days on another clock, such as a report for a UTC day, ends at an earlier time of day than it
/// starts. Returns the days that it reaches into, or none if it is no such file.
std::vector<Day> DayVote::daysOnAnotherClock(const FileFacts &facts) const
{
    std::vector<Day> days;
    for (const auto &[day, own] : m_days) {
        if (own.clearOfCutOff > 0)
            days.push_back(day);
    }
    if (facts.proved || !facts.days.empty() || days.size() < 2)
        return {};
    const Rows &first = m_days.at(days.front());
    const Rows &last = m_days.at(days.back());
    const bool adjoins =
        days[1] - days[0] == std::chrono::days(1) && days.back() - days[days.size() - 2] == std::chrono::days(1);
    if (!adjoins || last.last >= first.first)
        return {};
    // A file that has a zone of its own is believed if its rows fit fewer of that zone's days.
    if (const Mapping *mapping = m_rules.config().mapping(facts.format);
        mapping != nullptr && !mapping->timeZone.empty()) {
        const Zone zone(mapping->timeZone);
        if (zone.dayOf(last.start + last.last) - zone.dayOf(first.start + first.first) < days.back() - days.front())
            return days;
    }
    return isNoChance(first.clearOfCutOff, last.clearOfCutOff) ? days : std::vector<Day>();
}

QStringList DayVote::notesOn(const std::vector<Coverage> &coverage, const QString &path)
{
    const auto first = std::ranges::find(coverage, Extent::End, &Coverage::extent);
    const auto last = std::ranges::find(coverage, Extent::Start, &Coverage::extent);
    if (first == coverage.end() || last == coverage.end())
        return {};
    return {
        tr("%1 has only the end of %2 and the start of %3, by the clock of %4. Its rows count, but those days are not "
           "whole until the files before and after it are imported. If its days are the right ones, set the "
           "channel’s time zone to match, withdraw it and import it again.")
            .arg(QFileInfo(path).fileName(), toQString(formatDay(first->day.day)), toQString(formatDay(last->day.day)),
                 channelName(first->day.channel))};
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
    const std::vector<Day> shifted = said ? std::vector<Day>() : daysOnAnotherClock(facts);
    std::vector<Day> days = shifted.empty() ? facts.days : shifted;
    if (days.empty())
        days = daysOfRows(facts.proved);
    if (said && !days.empty() && !m_days.contains(*said) && !std::ranges::binary_search(days, *said))
        throw refuse(tr("it is for %1, not %2").arg(toQString(formatDay(days.front())), toQString(formatDay(*said))));
    if (const std::optional<Day> named = Recogniser::dayInName(QFileInfo(path).fileName());
        said || (days.empty() && named))
        days = {said ? *said : *named};
    if (days.empty())
        throw refuse(tr("it has no rows and no date in its name; say which day it is for") + optionHint("--day"));
    if (days.size() > kMostDays || m_channels.size() > kMaxChannels)
        throw refuse(tr("a file may cover up to %1 days and %2 channels").arg(kMostDays).arg(kMaxChannels));

    auto channels = m_channels;
    if (channels.empty() && facts.side && !facts.channel.empty())
        channels[facts.channel] = {*facts.side};
    if (channels.empty())
        throw refuse(tr("it has no rows; say which side and channel it is for") + optionHint("--side, --channel"));
    std::vector<Coverage> coverage;
    for (const auto &[channel, sides] : channels) {
        for (const Side side : sides.values()) {
            for (const Day day : days)
                coverage.push_back({{channel, day}, side, 0, extentOf(day, shifted)});
        }
    }
    return coverage;
}

} // namespace fenhao
