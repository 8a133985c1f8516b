#include "core/routine/comparing.h"

#include "core/alerts/faultalert.h"
#include "core/base/timetext.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/config/calendar.h"
#include "core/engine/filing.h"
#include "core/routine/fetching.h"
#include "core/store/workspace.h"
#include "core/wording/daystory.h"

namespace fenhao {

void Comparing::step(const Round &round)
{
    const ChannelConfig &channel = round.config.channel(m_channel);
    if (!channel.comparesItself)
        return;
    QString firstFault;
    const Day today = Calendar(channel).dayOf(round.now);
    for (Day day = round.firstDayOf(m_channel); day < today; day += std::chrono::days(1)) {
        if (const QString fault = faultOf([&] {
                attendTo(round, {m_channel, day});
            });
            firstFault.isEmpty() && !fault.isEmpty())
            firstFault = tr("%1: %2").arg(toQString(formatDay(day)), fault);
    }
    reportFault(round.workspace, {.kind = AlertKind::CompareFailed, .channel = m_channel}, firstFault, round.now);
}

void Comparing::attendTo(const Round &round, const DayKey &day)
{
    Workspace &workspace = round.workspace;
    std::string files;
    for (const Coverage &coverage : workspace.imports().coverage(day))
        files += std::to_string(coverage.importId) + ' ';
    const std::string chore = "compared " + day.subject();
    if (files.empty() || files == workspace.chores().position(chore))
        return;
    const auto readRow = [&] { return workspace.read([&] { return readDay(workspace, day, round.now); }); };
    const DayRow row = readRow();
    const ChannelConfig &channel = round.config.channel(m_channel);
    if (row.closing) {
        round.note(chore, files);
        return;
    }
    if (row.state == DayState::Received && channel.fetch[Side::Business] &&
        !Fetching::hasFile(workspace, day, Side::Business)) {
        if (round.now > row.billDue)
            throw Failure(tr("our export has not come"));
        return;
    }
    if (!row.obstacleToComparing().isEmpty() || (row.state == DayState::Received && awaitsFeeds(round, row)))
        return;
    // A person may have compared it already, or Fenhao itself just before it was stopped.
    if (row.state == DayState::Received)
        compare(round, day, files);
    const QString text = DayStory::digest(readRow(), Calendar(channel).dayOf(round.now));
    workspace.write([&] {
        workspace.chores().addDigest({0, round.now, day, text});
        workspace.chores().setPosition(chore, files);
    });
}

/// Records that a feed has yet to deliver would be taken for missing.
bool Comparing::awaitsFeeds(const Round &round, const DayRow &row) const
{
    const bool hasExport = !row.files[Side::Business].empty();
    if (!hasExport && !round.config.hasStreams() && !round.config.channel(m_channel).fetch[Side::Business])
        return true;
    return std::ranges::any_of(round.config.feeds, [&](const FeedConfig &feed) {
        if (!feed.channel.empty() && feed.channel != m_channel)
            return false;
        const FeedState state = round.workspace.feeds().read(feed.name).status.state;
        const bool standsForExport = !hasExport && feed.side != Side::Channel && feed.type != FeedType::Folder;
        if (standsForExport && state != FeedState::Live && state != FeedState::CatchingUp)
            throw Failure(tr("it has no export, and feed “%1” is not being read").arg(toQString(feed.name)));
        return state == FeedState::CatchingUp;
    });
}

void Comparing::compare(const Round &round, const DayKey &day, const std::string &files)
{
    Refusal &refusal = m_refused[day.day];
    if (refusal.files == files && !refusal.next.isDue(round))
        throw Failure(refusal.cause);
    const QString fault = faultOf([&] {
        compareDay(round.workspace, day, round.act(), round.progress);
        finishTrailingWork(round.workspace, round.progress);
    });
    if (fault.isEmpty()) {
        m_refused.erase(day.day);
        return;
    }
    refusal = {files, fault, {}};
    refusal.next.wait(round, std::chrono::hours(1));
    throw Failure(fault);
}

} // namespace fenhao
