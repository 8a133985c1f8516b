#include "core/wording/notices.h"

#include "core/formats/timetext.h"
#include "core/wording/figures.h"

namespace fenhao {
namespace {

using Level = Notice::Level;
using Remedy = Notice::Remedy;

QString idOf(std::string_view kind, std::string_view subject = {})
{
    return toQString(kind) + u' ' + toQString(subject);
}

} // namespace

std::vector<Notice> Notices::aboutEngine(const WorkspaceStatus &status)
{
    switch (status.runState) {
    case RunState::RunElsewhere:
        return {{idOf("elsewhere"), Level::Information,
                 tr("Another program (process %1) is following the feeds. You can look and decide here meanwhile.")
                     .arg(status.runningProcess)}};
    case RunState::Stopped:
        return {{idOf("engine"), Level::Error,
                 status.failure.isEmpty() ? tr("Nothing is following the feeds.")
                                          : tr("Nothing is following the feeds: %1").arg(status.failure),
                 Remedy::RunHere}};
    case RunState::Running: break;
    }
    if (status.configPending)
        return {{idOf("applying"), Level::Information, tr("The new settings are being applied.")}};
    if (status.unfiled > 0)
        return {{idOf("filing"), Level::Information,
                 tr("Imported rows are being filed, and the figures are still moving. To go: %1.")
                     .arg(Figures::count(status.unfiled))}};
    // A few are always on their way.
    if (status.summary.unchecked > 1000)
        return {{idOf("checking"), Level::Information,
                 tr("Refunds and second payments are still being checked, so findings may yet open. To go: %1.")
                     .arg(Figures::count(status.summary.unchecked))}};
    return {};
}

std::vector<Notice> Notices::aboutData(const WorkspaceStatus &status)
{
    std::vector<Notice> notices;
    if (status.onNetworkShare) {
        notices.push_back(
            {idOf("share"), Level::Error,
             tr("This workspace is on a network share, where it can be damaged. Move it to a local disk.")});
    }
    addFeeds(status, notices);
    addAlerts(status, notices);
    addLags(status, notices);
    std::stable_sort(notices.begin(), notices.end(),
                     [](const Notice &a, const Notice &b) { return a.level > b.level; });
    return notices;
}

void Notices::addFeeds(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    if (status.feeds.empty() && status.summary.counts.records == 0)
        notices.push_back({idOf("feeds"), Level::Warning,
                           tr("This workspace has no feeds. Add some, or drop a bill and an export on the window."),
                           Remedy::OpenSettings});
    for (const FeedRow &feed : status.feeds) {
        const QString name = toQString(feed.name);
        if (feed.paused) {
            notices.push_back({idOf("paused", feed.name), Level::Information,
                               tr("Feed “%1” is paused. Nothing that waits for it becomes overdue.").arg(name),
                               Remedy::OpenFeeds});
        } else if (feed.status.state == FeedState::Failing) {
            notices.push_back({idOf("failing", feed.name), Level::Error,
                               tr("Feed “%1” cannot be read: %2").arg(name, feed.status.error), Remedy::OpenFeeds});
        } else if (feed.status.state == FeedState::Missing) {
            notices.push_back({idOf("missing", feed.name), Level::Warning,
                               tr("Feed “%1” is waiting for %2, which does not exist.")
                                   .arg(name, status.config.feed(feed.name)->path),
                               Remedy::OpenFeeds});
        }
    }
}

void Notices::addAlerts(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    for (const Alert &alert : status.alerts) {
        const QString id = idOf("alert", std::to_string(alert.id));
        if (alert.kind == AlertKind::FeedGap) {
            notices.push_back(
                {id, Level::Warning,
                 tr("The file of feed “%1” was truncated or replaced, and no copy of the old one was found. "
                    "Any lines that were added just before may never have been read.")
                     .arg(toQString(alert.feed)),
                 Remedy::Dismiss, alert.id});
            continue;
        }
        const Side side = alert.side.value_or(Side::Channel);
        const QString channel = toQString(alert.channel);
        if (alert.kind == AlertKind::FeedLoss) {
            notices.push_back({id, Level::Warning,
                               tr("Feed “%1” is losing records: T+1 found %2 of %3’s for %4 that it never delivered. "
                                  "They are listed under Days.")
                                   .arg(toQString(alert.feed), Figures::count(alert.count), channel,
                                        toQString(formatDay(alert.day.value_or(Day())))),
                               Remedy::Dismiss, alert.id});
            continue;
        }
        const QString quiet = Figures::duration(status.now - status.watermarks.at(alert.channel)[side].heardAt);
        const QString silence = side == Side::Channel ? tr("%1 has sent nothing for %2.")
                                                      : tr("Our books have sent nothing about %1 for %2.");
        const QString effect = status.config.channel(alert.channel).recheck.sources[side]
                                   ? tr("Orders that wait for it are being rechecked.")
                                   : tr("Orders keep waiting for it, as there is no source to ask.");
        notices.push_back({id, Level::Warning, tr("%1 %2", "two sentences").arg(silence.arg(channel, quiet), effect),
                           Remedy::OpenPending});
    }
}

void Notices::addLags(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    // In a backlog one side may simply have been read further than the other.
    if (std::any_of(status.feeds.begin(), status.feeds.end(),
                    [](const FeedRow &feed) { return feed.status.state == FeedState::CatchingUp; }))
        return;
    for (const auto &[channel, counts] : status.summary.channels) {
        for (const Side side : allOf<Side>()) {
            const Duration lag = status.lagOf(channel, side);
            if (counts.waiting == 0 || lag <= status.config.channel(channel).ttl * 9 / 10 ||
                status.isSilent(channel, side))
                continue;
            const QString text = side == Side::Channel
                                     ? tr("%1’s records are %2 behind ours. Waiting for them: %3.")
                                     : tr("Our records for %1 are %2 behind the channel’s. Waiting for them: %3.");
            notices.push_back({idOf("lag", channel + ' ' + std::string(nameOf(side))), Level::Warning,
                               text.arg(toQString(channel), Figures::duration(lag), Figures::count(counts.waiting)),
                               Remedy::OpenPending});
        }
    }
}

} // namespace fenhao
