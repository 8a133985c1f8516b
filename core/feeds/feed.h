#pragma once

#include "core/api/values/origin.h"
#include "core/config/config.h"
#include "core/store/tables/feedtable.h"

#include <functional>
#include <memory>

namespace fenhao {

/// Records from one file, partition or address. They borrow from the feed, until its next read.
struct RawRecords
{
    std::vector<RawRecord> records{};
    QString location{};
    /// See Layout::setAside.
    std::optional<Flaw> setAside{};
};

/// A receipt is called, in any thread, once the records that were read with it are committed.
using Receipt = std::function<void()>;

struct FeedRead : RawRecords
{
    /// The records of further partitions, if the read covered several.
    std::vector<RawRecords> further{};
    FeedState state = FeedState::Live;
    QString error{};
    std::int64_t unreadBytes = 0;
    std::optional<std::int64_t> unreadRecords{};
    /// `gap` says that records may have disappeared before they were read. `lost` is how many, where that is known.
    bool gap = false;
    std::int64_t lost = 0;
    std::vector<Receipt> receipts{};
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

    /// Returns the position just after the last record returned.
    virtual std::string position() const = 0;
};

/// An empty `position` starts at the beginning. `config` is the whole configuration, stored at `configuredAt`.
/// `wake` may be called from another thread, to say that a read would be welcome now.
std::unique_ptr<Feed> openFeed(const FeedConfig &feed, const std::string &position, const Config &config,
                               Instant configuredAt, std::function<void()> wake = {});

} // namespace fenhao
