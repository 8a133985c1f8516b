#pragma once

#include "core/feeds/feed.h"
#include "core/feeds/parsedrecords.h"

namespace fenhao {

struct FeedReport
{
    std::string name;
    FeedStatus status;
    bool gap = false;
    std::int64_t lost = 0;
};

/// What was read in one go, and where that leaves every feed. The two are committed together.
struct FeedPoll
{
    Instant at;
    std::vector<ParsedRecords> chunks;
    /// The reports are in the order of the configuration's feeds.
    std::vector<FeedReport> feeds;
    /// Some feed's position moved.
    bool advanced = false;
    std::vector<Receipt> receipts{};

    bool catchingUp() const;
    std::int64_t records() const;
    /// Returns roughly how much memory the poll takes.
    std::size_t bytes() const;
};

/// All that reading needs from the workspace, so that it can go on in another thread.
struct IntakePlan
{
    Config config;
    std::int64_t configVersion = 0;
    Instant configuredAt;
    /// Every feed but the folders, in the order of the configuration.
    std::vector<FeedRow> feeds;
    std::set<std::string, std::less<>> channels;
    QString workspacePath;
};

/// Reads all the feeds. In a backlog the one furthest behind in event time goes next, which keeps the pool small.
class Intake
{
public:
    /// `wake` is as openFeed() takes it.
    explicit Intake(const IntakePlan &plan, const std::function<void()> &wake = {});

    FeedPoll poll(Instant now, const std::vector<std::string> &pausedFeeds);

private:
    struct Source
    {
        FeedConfig config;
        std::unique_ptr<Feed> feed;
        FeedReport report;
        bool binlog = false;
        bool backlog = true;
        bool advanced = false;
    };

    void readFrom(Source &source, FeedPoll &poll);
    void take(Source &source, RawRecords &stretch, FeedPoll &poll);

    std::int64_t m_configVersion;
    ParsedRecordsBuilder m_builder;
    std::vector<Source> m_sources;
};

} // namespace fenhao
