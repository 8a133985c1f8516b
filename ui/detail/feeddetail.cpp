#include "ui/detail/feeddetail.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/theme/tones.h"

namespace fenhao {

Detail FeedDetail::of(const FeedRow &feed, const WorkspaceStatus &status)
{
    const FeedConfig &config = *status.config.feed(feed.name);
    Detail detail{toQString(feed.name), tr("A JSON Lines file"), stateOf(feed, status)};
    Document &body = detail.body;
    body.lead(headline(feed, status));

    const auto fact = [&body](const QString &name, const QString &value) {
        body.tableRow({{name, Tone::Muted}, value});
    };
    const QString fromRecords = tr("As each record says");
    const RecordCounts &counts = feed.counts;
    body.section(tr("Source"));
    body.beginTable({30, 70});
    fact(tr("File"), config.path);
    fact(Terms::of(Field::Side), config.side ? Terms::of(*config.side) : fromRecords);
    fact(Terms::of(Field::Channel), config.channel.empty() ? fromRecords : toQString(config.channel));
    body.endTable();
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
    const FeedState state = feed.status.state == FeedState::Paused ? FeedState::CatchingUp : feed.status.state;
    return {Terms::of(state), toneOf(state)};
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
    switch (feed.status.state) {
    case FeedState::Live: return tr("It is read to its end, and new lines are picked up as they are written.");
    case FeedState::Missing: return tr("Its file does not exist. It will be read as soon as it does.");
    case FeedState::Failing: return tr("It cannot be read, and is being tried again: %1").arg(feed.status.error);
    case FeedState::CatchingUp:
    case FeedState::Paused: break;
    }
    return tr("It is catching up, with %1 to go. Nothing becomes overdue until it has.")
        .arg(Figures::bytes(feed.status.unreadBytes));
}

void FeedDetail::addWatermarks(Document &body, const FeedRow &feed, const WorkspaceStatus &status)
{
    if (feed.counts.records == feed.counts.quarantined)
        return;
    body.section(tr("Event time reached"));
    body.beginTable({30, 30, 40});
    for (const auto &[channel, sides] : status.watermarks) {
        for (const Watermark &watermark : sides.values) {
            if (!watermark.feeds.contains(feed.name))
                continue;
            const Zone zone(status.config.channel(channel).timeZone);
            body.tableRow({{toQString(channel), Tone::Muted},
                           Terms::of(watermark.side),
                           watermark.mark ? Figures::time(*watermark.mark, zone, status.now) : Figures::none()});
        }
    }
    body.endTable();
}

} // namespace fenhao
