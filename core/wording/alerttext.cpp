#include "core/wording/alerttext.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"

namespace fenhao {

QString AlertText::of(const Alert &alert, const Config &config, Instant now)
{
    const QString channel = channelName(alert.channel);
    const QString feed = toQString(alert.feed);
    const QString count = Figures::count(alert.count);
    const QString window = Figures::duration(config.alerts.window());
    const auto limit = [&config](Threshold threshold) {
        return toQString(formatThreshold(config.alerts.thresholds[threshold]));
    };
    const bool theirs = alert.side != Side::Business;
    switch (alert.kind) {
    case AlertKind::Silence: return silence(alert, config);
    case AlertKind::FeedGap: return gap(alert, config);
    case AlertKind::FeedLoss:
        return tr("Feed “%1” is losing records: T+1 found %2 of %3’s for %4 that it never delivered. "
                  "They are listed under Days.")
            .arg(feed, count, channel, toQString(formatDay(alert.day.value_or(Day()))));
    case AlertKind::FeedDown:
        return alert.detail.isEmpty() ? tr("Feed “%1” has nothing to read from.").arg(feed)
                                      : tr("Feed “%1” cannot be read: %2").arg(feed, alert.detail);
    case AlertKind::FeedBehind:
        return tr("Feed “%1” is %2 behind the other feeds of its side, and %3’s orders are waiting for it.")
            .arg(feed, Figures::duration(Duration(alert.count)), channel);
    case AlertKind::Late:
        return (theirs ? tr("%1’s records are %2 behind ours, and orders are waiting for them.")
                       : tr("Our records for %1 are %2 behind the channel’s, and orders are waiting for them."))
            .arg(channel, Figures::duration(Duration(alert.count)));
    case AlertKind::PoolSize:
        return tr("%1’s pool holds %2, which has passed %3 % of the day’s orders.")
            .arg(channel, count, limit(Threshold::PoolPercent));
    case AlertKind::OldestWaiting:
        return tr("The oldest item in %1’s pool has waited %2.")
            .arg(channel, Figures::duration(now - fromMillis(alert.count)));
    case AlertKind::MoneyAtRisk: return tr("Open cases have %1 at risk.").arg(alert.detail);
    case AlertKind::ExpiryRate:
        return tr("In the last %1, %2 of %3’s orders outlived their TTL, which has passed %4 %.")
            .arg(window, count, channel, limit(Threshold::ExpiryPercent));
    case AlertKind::RecheckGrowth:
        return tr("In the last %1, %2’s recheck queue took in %3 more than it let out.").arg(window, channel, count);
    case AlertKind::Quarantine: return tr("Records quarantined in the last %1: %2.").arg(window, count);
    case AlertKind::LowDisk: return tr("The workspace’s disk has only %1 free.").arg(Figures::bytes(alert.count));
    case AlertKind::SourcePaused:
        return (theirs ? tr("Rechecks of %1 are paused, as its source keeps failing: %2")
                       : tr("Rechecks of our books for %1 are paused, as their source keeps failing: %2"))
            .arg(channel, alert.detail);
    case AlertKind::RedisDown:
        return tr("The pool is using the workspace in place of Redis, and nothing is lost: %1").arg(alert.detail);
    case AlertKind::WebhookDown: return tr("Alerts cannot be sent to %1: %2").arg(feed, alert.detail);
    case AlertKind::FetchFailed:
        return (theirs ? tr("%1’s bill could not be fetched: %2") : tr("Our export for %1 could not be fetched: %2"))
            .arg(channel, alert.detail);
    case AlertKind::CompareFailed: return tr("A day of %1 has not been compared: %2").arg(channel, alert.detail);
    case AlertKind::BackupFailed: return tr("The daily backup failed: %1").arg(alert.detail);
    case AlertKind::ArchiveFailed: return tr("An old day could not be archived: %1").arg(alert.detail);
    case AlertKind::OutboxDown:
        return tr("News of cases cannot be sent on, and is kept until it can: %1").arg(alert.detail);
    }
    return {};
}

QString AlertText::cleared(const Alert &alert)
{
    const QString channel = channelName(alert.channel);
    const QString feed = toQString(alert.feed);
    const bool theirs = alert.side != Side::Business;
    switch (alert.kind) {
    case AlertKind::Silence:
        return (theirs ? tr("%1 is no longer silent.") : tr("Our books are no longer silent about %1.")).arg(channel);
    case AlertKind::FeedGap:
    case AlertKind::FeedLoss: return tr("The alert about records lost from feed “%1” is closed.").arg(feed);
    case AlertKind::FeedDown: return tr("Feed “%1” is no longer failing.").arg(feed);
    case AlertKind::FeedBehind: return tr("%1’s orders no longer wait for feed “%2”.").arg(channel, feed);
    case AlertKind::Late: return tr("The alert about late records for %1 has cleared.").arg(channel);
    case AlertKind::PoolSize: return tr("%1’s pool is back under its threshold.").arg(channel);
    case AlertKind::OldestWaiting: return tr("Nothing in %1’s pool has waited too long any more.").arg(channel);
    case AlertKind::MoneyAtRisk: return tr("The money at risk is back under its threshold.");
    case AlertKind::ExpiryRate: return tr("%1’s expiry rate is back under its threshold.").arg(channel);
    case AlertKind::RecheckGrowth: return tr("%1’s recheck queue has stopped growing.").arg(channel);
    case AlertKind::Quarantine: return tr("The jump in quarantined records is over.");
    case AlertKind::LowDisk: return tr("The workspace’s disk has room again.");
    case AlertKind::SourcePaused:
        return (theirs ? tr("Rechecks of %1 are no longer paused.")
                       : tr("Rechecks of our books for %1 are no longer paused."))
            .arg(channel);
    case AlertKind::RedisDown: return tr("The alert about the pool’s Redis has cleared.");
    case AlertKind::WebhookDown: return tr("The alert about sending to %1 has cleared.").arg(feed);
    case AlertKind::FetchFailed: return tr("The alert about fetching the files of %1 has cleared.").arg(channel);
    case AlertKind::CompareFailed: return tr("The alert about comparing a day of %1 has cleared.").arg(channel);
    case AlertKind::BackupFailed: return tr("The alert about the daily backup has cleared.");
    case AlertKind::ArchiveFailed: return tr("The alert about archiving has cleared.");
    case AlertKind::OutboxDown: return tr("The alert about sending news of cases has cleared.");
    }
    return {};
}

QString AlertText::silence(const Alert &alert, const Config &config)
{
    const Side side = alert.side.value_or(Side::Channel);
    const QString silence =
        side == Side::Channel ? tr("%1 has sent nothing for %2.") : tr("Our books have sent nothing about %1 for %2.");
    const QString effect = config.channel(alert.channel).recheck.sources[side]
                               ? tr("Orders that wait for it are being rechecked.")
                               : tr("Orders keep waiting for it, as there is no source to ask.");
    return tr("%1 %2", "two sentences")
        .arg(silence.arg(channelName(alert.channel), Figures::duration(Duration(alert.count))), effect);
}

QString AlertText::gap(const Alert &alert, const Config &config)
{
    const FeedConfig *feed = config.feed(alert.feed);
    const QString name = toQString(alert.feed);
    if (alert.count > 0)
        return tr("Records of feed “%1” were removed at their source before they were read: %2. "
                  "The day’s bill and export will show what is missing.")
            .arg(name, Figures::count(alert.count));
    if (feed != nullptr && feed->connection)
        return tr("Feed “%1” could not resume where it had stopped. Some of its records may never have been read.")
            .arg(name);
    return tr("The file of feed “%1” was truncated or replaced, and no copy of the old one was found. "
              "Any lines that were added just before may never have been read.")
        .arg(name);
}

} // namespace fenhao
