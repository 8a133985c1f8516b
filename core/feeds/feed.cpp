#include "core/feeds/feed.h"

#include "core/feeds/filefeed.h"
#include "core/feeds/remotefeed.h"

namespace fenhao {

std::unique_ptr<Feed> openFeed(const FeedConfig &feed, const std::string &position, const Config &config,
                               Instant configuredAt, std::function<void()> wake)
{
    if (feed.connection)
        return std::make_unique<RemoteFeed>(*feed.connection, position, std::move(wake), feed.callbacks);
    FileFeed::Options options{.configuredAt = configuredAt};
    for (const FeedConfig &other : config.feeds)
        options.followedFiles << other.path;
    return std::make_unique<FileFeed>(feed.path, position, options);
}

} // namespace fenhao
