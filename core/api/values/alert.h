#pragma once

#include "core/base/instant.h"
#include "core/model/vocabulary.h"

#include <QString>

#include <string>

namespace fenhao {

/// FeedGap means that records may have gone before they were read, and FeedLoss that T+1 found many rows which a feed
/// never delivered. Both stand until a person dismisses them. The other kinds clear by themselves.
enum class AlertKind : std::uint8_t {
    Silence,
    FeedGap,
    FeedLoss,
    FeedDown,
    Late,
    PoolSize,
    OldestWaiting,
    MoneyAtRisk,
    ExpiryRate,
    RecheckGrowth,
    Quarantine,
    LowDisk,
    SourcePaused,
    RedisDown,
    WebhookDown,
    FeedBehind,
    FetchFailed,
    CompareFailed,
    BackupFailed,
    ArchiveFailed,
    OutboxDown
};
constexpr auto namesOf(AlertKind)
{
    return names("silence", "feed_gap", "feed_loss", "feed_down", "late", "pool_size", "oldest_waiting",
                 "money_at_risk", "expiry_rate", "recheck_growth", "quarantine", "low_disk", "source_paused",
                 "redis_down", "webhook_down", "feed_behind", "fetch_failed", "compare_failed", "backup_failed",
                 "archive_failed", "outbox_down");
}

struct Alert
{
    std::int64_t id = 0;
    AlertKind kind = AlertKind::Silence;
    std::string channel{};
    std::optional<Side> side{};
    /// This is the feed's name or, in an alert about a webhook, the webhook's address.
    std::string feed{};
    Instant raisedAt{};
    /// A FeedLoss alert names the day whose rows were lost.
    std::optional<Day> day{};
    /// What was measured: a number of things, bytes, milliseconds, or an instant.
    std::int64_t count = 0;
    QString detail{};
    /// A person has seen it, and it has no banner for as long as it stands.
    bool hidden = false;

    bool isAbout(const Alert &other) const
    {
        return kind == other.kind && channel == other.channel && side == other.side && feed == other.feed;
    }
    bool clearsItself() const { return kind != AlertKind::FeedGap && kind != AlertKind::FeedLoss; }
};

} // namespace fenhao
