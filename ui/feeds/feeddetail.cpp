#include "ui/feeds/feeddetail.h"

#include "core/config/channelname.h"
#include "core/wording/connectionterms.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"

namespace fenhao {

Detail FeedDetail::of(const FeedRow &feed, const WorkspaceStatus &status)
{
    const FeedConfig &config = *status.config.feed(feed.name);
    Detail detail{toQString(feed.name), ConnectionTerms::of(config.type), stateOf(feed, status)};
    Document &body = detail.body;
    body.lead(headline(feed, status));

    const auto fact = [&body](const QString &name, const QString &value) {
        body.tableRow({{name, Tone::Muted}, value});
    };
    const QString fromRecords = tr("As each record says");
    const RecordCounts &counts = feed.counts;
    body.section(tr("Source"));
    body.beginTable({30, 70});
    fact(config.connection ? tr("Address") : tr("Path"), config.address());
    if (!config.mapping.empty())
        fact(tr("Read as"), Terms::format(config.mapping));
    fact(Terms::of(Field::Side), config.side ? Terms::of(*config.side) : fromRecords);
    fact(Terms::of(Field::Channel), config.channel.empty() ? fromRecords : channelName(config.channel));
    body.endTable();
    if (feed.status.failedAt) {
        body.section(tr("Last error, %1").arg(Figures::ago(*feed.status.failedAt, status.now)));
        body.note(feed.status.lastError, feed.status.error.isEmpty() ? Tone::Muted : Tone::Bad);
    }
    body.section(tr("Records read"));
    body.beginTable({30, 70});
    fact(tr("Accepted"), Figures::count(counts.records - counts.duplicates - counts.quarantined));
    fact(tr("Repeats"), Figures::count(counts.duplicates));
    fact(tr("Quarantined"), Figures::count(counts.quarantined));
    body.endTable();
    addWatermarks(body, feed, status);
    return detail;
}

Cell FeedDetail::stateOf(const FeedRow &feed, const WorkspaceStatus &status)
{
    if (feed.paused)
        return {Terms::of(FeedState::Paused), toneOf(FeedState::Paused)};
    if (status.runState == RunState::Stopped)
        return {tr("Stopped"), Tone::Bad};
    if (feed.status.state == FeedState::CatchingUp && !feed.status.error.isEmpty())
        return {tr("Reconnecting"), Tone::Warning};
    const FeedState state = feed.status.state == FeedState::Paused ? FeedState::CatchingUp : feed.status.state;
    return {Terms::of(state), toneOf(state)};
}

QString FeedDetail::unreadOf(const FeedRow &feed, const WorkspaceStatus &status)
{
    const FeedType type = status.config.feed(feed.name)->type;
    if (type == FeedType::File || type == FeedType::Folder || type == FeedType::Http)
        return Figures::bytes(feed.status.unreadBytes);
    return feed.status.unreadRecords ? Figures::count(*feed.status.unreadRecords) : Figures::none();
}

QString FeedDetail::lagOf(const FeedRow &feed)
{
    const FeedStatus &status = feed.status;
    if (!status.readAt || !status.reached)
        return Figures::none();
    return Figures::duration(std::chrono::floor<std::chrono::seconds>(*status.readAt - *status.reached));
}

QString FeedDetail::headline(const FeedRow &feed, const WorkspaceStatus &status)
{
    if (feed.paused)
        return tr("It is paused. What is written meanwhile is read when it resumes, and nothing that waits for it "
                  "becomes overdue.");
    if (status.runState == RunState::Stopped)
        return tr("Nothing is following it. Reading will resume where it stopped.");
    if (status.config.feed(feed.name)->type == FeedType::Folder)
        return folderHeadline(feed.status);
    switch (feed.status.state) {
    case FeedState::Live: return tr("It is read to its end, and new records are picked up as they come.");
    case FeedState::Missing: return tr("Its file does not exist. It will be read as soon as it does.");
    case FeedState::Failing: return tr("It cannot be read, and is being tried again: %1").arg(feed.status.error);
    case FeedState::CatchingUp:
    case FeedState::Paused: break;
    }
    if (!feed.status.error.isEmpty())
        return tr("Its connection failed, and is being made again.");
    const QString unread = unreadOf(feed, status);
    return unread == Figures::none()
               ? tr("It is catching up. Nothing becomes overdue until it has.")
               : tr("It is catching up, with %1 to go. Nothing becomes overdue until it has.").arg(unread);
}

QString FeedDetail::folderHeadline(const FeedStatus &status)
{
    if (status.state == FeedState::Missing)
        return tr("The folder does not exist. It will be watched as soon as it does.");
    if (status.state == FeedState::Failing)
        return tr("Other files are still taken, and this is tried again when it or the settings change: %1")
            .arg(status.error);
    return status.state == FeedState::Live
               ? tr("Each file that lands here is imported once it has stopped changing and is whole.")
               : tr("Its files are being imported.");
}

void FeedDetail::addWatermarks(Document &body, const FeedRow &feed, const WorkspaceStatus &status)
{
    if (feed.counts.records == feed.counts.quarantined || status.config.feed(feed.name)->type == FeedType::Folder)
        return;
    body.section(tr("Event time reached"));
    body.beginTable({30, 30, 40});
    for (const auto &[channel, sides] : status.watermarks) {
        for (const Watermark &watermark : sides.values) {
            if (!watermark.feeds.contains(feed.name))
                continue;
            const Zone zone(status.config.channel(channel).timeZone);
            body.tableRow({{channelName(channel), Tone::Muted},
                           Terms::of(watermark.side),
                           watermark.mark ? Figures::time(*watermark.mark, zone, status.now) : Figures::none()});
        }
    }
    body.endTable();
}

} // namespace fenhao
