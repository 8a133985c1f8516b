#pragma once

#include "core/formats/config.h"
#include "core/formats/origin.h"
#include "core/store/feedtable.h"

#include <memory>

namespace fenhao {

struct FeedRead
{
    /// They borrow from the feed, until its next read.
    std::vector<RawRecord> records{};
    QString location{};
    FeedState state = FeedState::Live;
    QString error{};
    std::int64_t unreadBytes = 0;
    /// The source was replaced, and its end could not be checked for records that were never read.
    bool gap = false;
};

/// A source of records that can resume from a position. One thread at a time.
class Feed
{
public:
    Feed() = default;
    virtual ~Feed() = default;
    Q_DISABLE_COPY_MOVE(Feed)

    /// The next few records, without waiting for more. `CatchingUp` means that reading again is worthwhile.
    virtual FeedRead read() = 0;

    /// Just after the last record returned.
    virtual std::string position() const = 0;
};

/// An empty `position` starts at the beginning. `config` is the whole configuration, stored at `configuredAt`.
std::unique_ptr<Feed> openFeed(const FeedConfig &feed, const std::string &position, const Config &config,
                               Instant configuredAt);

} // namespace fenhao
