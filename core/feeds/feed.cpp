#include "core/feeds/feed.h"

#include "core/feeds/filefeed.h"

namespace fenhao {

std::unique_ptr<Feed> openFeed(const FeedConfig &feed, const std::string &position, const Config &config,
                               Instant configuredAt)
{
    FileFeed::Options options{.configuredAt = configuredAt};
    for (const FeedConfig &other : config.feeds)
        options.followedFiles << other.path;
    return std::make_unique<FileFeed>(feed.path, position, options);
}

} // namespace fenhao
