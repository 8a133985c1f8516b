#include "core/feeds/feed.h"

#include "core/feeds/filefeed.h"

namespace fenhao {

std::unique_ptr<Feed> openFeed(const FeedConfig &feed, const std::string &position, const Config &config)
{
    FileFeed::Options options;
    for (const FeedConfig &other : config.feeds)
        options.followedFiles << other.path;
    return std::make_unique<FileFeed>(feed.path, position, options);
}

} // namespace fenhao
