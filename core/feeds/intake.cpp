#include "core/feeds/intake.h"

#include "core/feeds/callbackfeed.h"
#include "core/formats/json/envelope.h"

#include <algorithm>

namespace fenhao {
namespace {

// A poll ends with the read that reaches any of these limits.
constexpr int kReadsPerPoll = 12;
constexpr std::int64_t kRecordsPerPoll = 12'000;
constexpr std::size_t kBytesPerPoll = std::size_t{8} * 1024 * 1024;

} // namespace

bool FeedPoll::catchingUp() const
{
    return std::any_of(feeds.begin(), feeds.end(),
                       [](const FeedReport &feed) { return feed.status.state == FeedState::CatchingUp; });
}

std::int64_t FeedPoll::records() const
{
    std::int64_t sum = 0;
    for (const ParsedRecords &chunk : chunks)
        sum += chunk.records;
    return sum;
}

std::size_t FeedPoll::bytes() const
{
    std::size_t sum = 0;
    for (const ParsedRecords &chunk : chunks)
        sum += chunk.bytes();
    return sum;
}

Intake::Intake(const IntakePlan &plan, const std::function<void()> &wake)
    : m_configVersion(plan.configVersion)
    , m_builder(plan.config, plan.channels)
{
    for (const FeedRow &row : plan.feeds) {
        const FeedConfig &config = *plan.config.feed(row.name);
        std::unique_ptr<Feed> feed = openFeed(config, row.status.position, plan.config, plan.configuredAt, wake);
        if (config.callbacks)
            feed = std::make_unique<CallbackFeed>(std::move(feed), config, plan.workspacePath);
        m_sources.push_back({config, std::move(feed), {row.name, row.status}, plan.config.readsBinlog(config.mapping)});
    }
}

FeedPoll Intake::poll(Instant now, const std::vector<std::string> &pausedFeeds)
{
    FeedPoll poll{now, {}, {}};
    std::vector<Source *> unfinished;
    for (Source &source : m_sources) {
        const bool paused = std::find(pausedFeeds.begin(), pausedFeeds.end(), source.config.name) != pausedFeeds.end();
        source.report.status.state = paused ? FeedState::Paused : FeedState::CatchingUp;
        source.backlog = source.backlog || paused;
        if (!paused)
            unfinished.push_back(&source);
    }

    const auto hasRoom = [&poll] { return poll.records() < kRecordsPerPoll && poll.bytes() < kBytesPerPoll; };
    for (int reads = 0; reads < kReadsPerPoll && hasRoom() && !unfinished.empty();) {
        const auto next = std::min_element(unfinished.begin(), unfinished.end(), [](const Source *a, const Source *b) {
            return a->report.status.reached < b->report.status.reached;
        });
        readFrom(**next, poll);
        // A feed that only waits for a torn line to be finished must not keep the others from being read.
        const bool productive = (*next)->report.status.state == FeedState::CatchingUp && (*next)->advanced;
        reads += productive ? 1 : 0;
        if (!productive)
            unfinished.erase(next);
    }

    for (Source &source : m_sources) {
        poll.feeds.push_back(source.report);
        source.report.gap = false;
        source.report.lost = 0;
    }
    return poll;
}

void Intake::readFrom(Source &source, FeedPoll &poll)
{
    FeedRead read = source.feed->read();
    FeedStatus &status = source.report.status;
    status.state = read.state;
    if (!read.error.isEmpty()) {
        status.failedAt = status.error.isEmpty() ? poll.at : status.failedAt;
        status.lastError = read.error;
    }
    status.error = read.error;
    status.unreadBytes = read.unreadBytes;
    status.unreadRecords = read.unreadRecords;
    std::string position = source.feed->position();
    source.advanced = position != status.position;
    poll.advanced = poll.advanced || source.advanced;
    status.position = std::move(position);
    source.report.gap = source.report.gap || read.gap;
    source.report.lost += read.lost;
    std::ranges::move(read.receipts, std::back_inserter(poll.receipts));

    take(source, read, poll);
    for (RawRecords &stretch : read.further)
        take(source, stretch, poll);
    if (read.state != FeedState::CatchingUp)
        source.backlog = read.state != FeedState::Live;
}

void Intake::take(Source &source, RawRecords &stretch, FeedPoll &poll)
{
    if (stretch.records.empty())
        return;
    std::deque<std::string> separated;
    if (source.binlog)
        separateRows(stretch.records, separated);
    const Origin origin{OriginKind::Feed,
                        source.config.name,
                        stretch.location,
                        poll.at,
                        m_configVersion,
                        source.config.side,
                        source.config.channel,
                        Layout{.mapping = source.config.mapping, .setAside = stretch.setAside}.toText(),
                        0,
                        source.backlog};
    const ParsedRecords &chunk = poll.chunks.emplace_back(m_builder.build(origin, stretch.records));
    FeedStatus &status = source.report.status;
    status.readAt = poll.at;
    if (chunk.reached)
        status.reached = std::min(*chunk.reached, poll.at);
}

} // namespace fenhao
