#include "core/feeds/intake.h"

#include "core/formats/json/envelope.h"

#include <algorithm>

namespace fenhao {
namespace {

// A batch ends with the read that reaches any of these.
constexpr int kReadsPerBatch = 12;
constexpr std::int64_t kRecordsPerBatch = 12'000;
constexpr std::size_t kBytesPerBatch = std::size_t{8} * 1024 * 1024;

} // namespace

bool Batch::catchingUp() const
{
    return std::any_of(feeds.begin(), feeds.end(),
                       [](const FeedReport &feed) { return feed.status.state == FeedState::CatchingUp; });
}

std::int64_t Batch::records() const
{
    std::int64_t sum = 0;
    for (const Chunk &chunk : chunks)
        sum += chunk.records;
    return sum;
}

std::size_t Batch::bytes() const
{
    std::size_t sum = 0;
    for (const Chunk &chunk : chunks)
        sum += chunk.bytes();
    return sum;
}

Intake::Intake(const IntakePlan &plan, const std::function<void()> &wake)
    : m_configVersion(plan.configVersion)
    , m_builder(plan.config, plan.channels)
{
    for (const FeedRow &row : plan.feeds) {
        const FeedConfig &config = *plan.config.feed(row.name);
        m_sources.push_back({config,
                             openFeed(config, row.status.position, plan.config, plan.configuredAt, wake),
                             {row.name, row.status},
                             plan.config.readsBinlog(config.profile)});
    }
}

Batch Intake::poll(Instant now, const std::vector<std::string> &pausedFeeds)
{
    Batch batch{now, {}, {}};
    std::vector<Source *> unfinished;
    for (Source &source : m_sources) {
        const bool paused = std::find(pausedFeeds.begin(), pausedFeeds.end(), source.config.name) != pausedFeeds.end();
        source.report.status.state = paused ? FeedState::Paused : FeedState::CatchingUp;
        source.backlog = source.backlog || paused;
        if (!paused)
            unfinished.push_back(&source);
    }

    const auto hasRoom = [&batch] { return batch.records() < kRecordsPerBatch && batch.bytes() < kBytesPerBatch; };
    for (int reads = 0; reads < kReadsPerBatch && hasRoom() && !unfinished.empty();) {
        const auto next = std::min_element(unfinished.begin(), unfinished.end(), [](const Source *a, const Source *b) {
            return a->report.status.reached < b->report.status.reached;
        });
        readFrom(**next, batch);
        // A feed that only waits for a torn line to be finished must not keep the others from being read.
        const bool productive = (*next)->report.status.state == FeedState::CatchingUp && (*next)->advanced;
        reads += productive ? 1 : 0;
        if (!productive)
            unfinished.erase(next);
    }

    for (Source &source : m_sources) {
        batch.feeds.push_back(source.report);
        source.report.gap = false;
        source.report.lost = 0;
    }
    return batch;
}

void Intake::readFrom(Source &source, Batch &batch)
{
    FeedRead read = source.feed->read();
    FeedStatus &status = source.report.status;
    status.state = read.state;
    if (!read.error.isEmpty()) {
        status.failedAt = status.error.isEmpty() ? batch.at : status.failedAt;
        status.lastError = read.error;
    }
    status.error = read.error;
    status.unreadBytes = read.unreadBytes;
    status.unreadRecords = read.unreadRecords;
    std::string position = source.feed->position();
    source.advanced = position != status.position;
    batch.advanced = batch.advanced || source.advanced;
    status.position = std::move(position);
    source.report.gap = source.report.gap || read.gap;
    source.report.lost += read.lost;
    std::ranges::move(read.receipts, std::back_inserter(batch.receipts));

    take(source, read, batch);
    for (Stretch &stretch : read.further)
        take(source, stretch, batch);
    if (read.state != FeedState::CatchingUp)
        source.backlog = read.state != FeedState::Live;
}

void Intake::take(Source &source, Stretch &stretch, Batch &batch)
{
    if (stretch.records.empty())
        return;
    std::deque<std::string> separated;
    if (source.binlog)
        separateRows(stretch.records, separated);
    const Origin origin{OriginKind::Feed,
                        source.config.name,
                        stretch.location,
                        batch.at,
                        m_configVersion,
                        source.config.side,
                        source.config.channel,
                        Layout{.profile = source.config.profile}.toText(),
                        0,
                        source.backlog};
    const Chunk &chunk = batch.chunks.emplace_back(m_builder.build(origin, stretch.records));
    FeedStatus &status = source.report.status;
    status.readAt = batch.at;
    if (chunk.reached)
        status.reached = std::min(*chunk.reached, batch.at);
}

} // namespace fenhao
