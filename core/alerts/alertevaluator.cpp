#include "core/alerts/alertevaluator.h"

#include "core/api/values/feedpace.h"
#include "core/config/calendar.h"
#include "core/wording/figures.h"

#include <QFileInfo>

#include <filesystem>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr Duration kLookEvery = 5s;
constexpr Minor kOne = AlertRules::kOne;
/// A percentage of fewer keys than this is noise, and raises no alert.
constexpr std::int64_t kLeastKeys = 100;

Minor percentOf(std::int64_t part, std::int64_t whole)
{
    return kOne * 100 * part / std::max<std::int64_t>(1, whole);
}

/// Returns whether the alert is about something that is no longer configured.
bool isOrphan(const Alert &alert, const Config &config)
{
    const ChannelConfig &channel = config.channel(alert.channel);
    const Side side = alert.side.value_or(Side::Channel);
    switch (alert.kind) {
    case AlertKind::FeedDown:
    case AlertKind::FeedBehind: return config.feed(alert.feed) == nullptr;
    case AlertKind::SourcePaused: return !channel.recheck.sources[side];
    case AlertKind::WebhookDown:
        return std::ranges::count(config.alerts.webhooks, toQString(alert.feed), &Connection::address) == 0;
    case AlertKind::RedisDown: return !config.poolRedis;
    case AlertKind::FetchFailed: return !channel.fetch[side];
    case AlertKind::CompareFailed: return !channel.comparesItself;
    case AlertKind::BackupFailed: return config.upkeep.backupFolder.isEmpty();
    case AlertKind::ArchiveFailed: return config.upkeep.archiveFolder.isEmpty();
    case AlertKind::OutboxDown: return !config.outbox;
    default: return false;
    }
}

Minor secondsOf(Duration duration)
{
    return kOne * duration.count() / 1000;
}

} // namespace

void AlertEvaluator::look(const Scene &scene, Instant now)
{
    const bool catchingUp = std::ranges::count(scene.feeds, FeedState::CatchingUp, &FeedCondition::state) > 0;
    if (std::chrono::abs(now - m_now) < kLookEvery && (catchingUp || !m_wasCatchingUp))
        return;
    m_now = now;
    m_wasCatchingUp = catchingUp;
    m_standing = m_workspace.alerts().standing();
    clearOrphans();
    watchConnections(scene);
    watchDisk();

    // A clock that was set back starts the window again.
    if (!m_samples.empty() && now < m_samples.back().at) {
        m_samples.clear();
        m_downSince.clear();
    }
    if (m_samples.empty()) // The baseline excludes what this first commit quarantines.
        m_samples.push_back({now, measure(scene).channels, m_workspace.state().counts.quarantined});
    m_samples.push_back(measure(scene));
    while (m_samples.size() > 1 && now - m_samples[1].at >= m_config.alerts.window())
        m_samples.pop_front();
    const std::int64_t quarantined = m_samples.back().quarantined - m_samples.front().quarantined;
    weigh({.kind = AlertKind::Quarantine, .count = quarantined}, Threshold::Quarantined, kOne * quarantined,
          hasFullWindow());
    if (catchingUp) // One side may simply have been read further than the other.
        return;
    watchMoney();
    for (const auto &[name, levels] : m_samples.back().channels) {
        // In a workspace with no live feeds, a whole export waits until its bill is imported. That is normal, so the
        // alerts below do not apply.
        if (!m_config.hasStreams())
            break;
        watchPool(name, levels);
        watchFlow(name, levels);
    }
    for (const auto &[name, channel] : m_watermarks.channels()) {
        for (const Side side : allOf<Side>())
            watchSlowFeeds(channel.side(side));
    }
}

AlertEvaluator::Sample AlertEvaluator::measure(const Scene &scene)
{
    Sample sample{.at = m_now, .quarantined = scene.quarantined};
    std::map<std::string, std::map<Day, std::int64_t>> days;
    for (const auto &[key, tally] : m_workspace.totalsTable().read().tallies) {
        Levels &levels = sample.channels[key.account.channel];
        levels.keys.count(key.verdict, key.stage, tally.keys);
        levels.all += tally.keys;
        days[key.account.channel][key.account.day] += tally.keys;
    }
    for (auto &[name, levels] : sample.channels) {
        const std::map<Day, std::int64_t> &own = days[name];
        auto day = own.upper_bound(Calendar(m_config.channel(name)).dayOf(m_now));
        for (int back = 0; back < 2 && day != own.begin(); ++back)
            levels.daysKeys = std::max(levels.daysKeys, (--day)->second);
        if (const auto expired = scene.expired.find(name); expired != scene.expired.end())
            levels.expired = expired->second;
    }
    return sample;
}

void AlertEvaluator::clearOrphans()
{
    for (const Alert &alert : m_standing) {
        if (isOrphan(alert, m_config))
            m_workspace.alerts().clear(alert.id, m_now);
    }
}

void AlertEvaluator::watchConnections(const Scene &scene)
{
    for (const FeedConfig &feed : m_config.feeds) {
        const FeedStatus status = m_workspace.feeds().read(feed.name).status;
        const bool down = status.state == FeedState::Failing || status.state == FeedState::Missing;
        if (!down)
            m_downSince.erase(feed.name);
        const Duration length = down ? m_now - m_downSince.try_emplace(feed.name, m_now).first->second : Duration();
        const bool isUp = status.state == FeedState::Live || status.state == FeedState::Paused;
        weigh({.kind = AlertKind::FeedDown, .feed = feed.name, .detail = status.error}, Threshold::FeedDown,
              secondsOf(length), isUp);
    }
    for (const SourceRate &rate : scene.rates) {
        if (rate.health != SourceHealth::Untried)
            set({.kind = AlertKind::SourcePaused, .channel = rate.channel, .side = rate.side, .detail = rate.error},
                rate.health == SourceHealth::Paused);
    }
    if (scene.redisError)
        set({.kind = AlertKind::RedisDown, .detail = *scene.redisError}, !scene.redisError->isEmpty());
}

void AlertEvaluator::watchDisk()
{
    constexpr std::int64_t kMiB = 1024LL * 1024;
    std::error_code error;
    const auto space = std::filesystem::space(QFileInfo(m_workspace.database().path()).filesystemAbsolutePath(), error);
    if (error)
        return;
    // The free space is rounded to a MiB, since otherwise storing the figure would itself change it.
    const Alert alert{.kind = AlertKind::LowDisk, .count = static_cast<std::int64_t>(space.available) / kMiB * kMiB};
    const Minor least = m_config.alerts.thresholds[Threshold::DiskMiB];
    set(alert, kOne * (alert.count / kMiB) < (standing(alert) != nullptr ? least * 5 / 4 : least));
}

void AlertEvaluator::watchMoney()
{
    Amounts atRisk;
    const EnumSet<CaseKind> kinds = kFindings | EnumSet<CaseKind>{CaseKind::Difference};
    for (const CaseSum &sum : m_workspace.cases().sums({.states = {CaseState::Open}, .kinds = kinds}))
        atRisk.add(sum.atRisk);
    Money largest;
    for (const Money &money : atRisk)
        largest = money.scaled() > largest.scaled() ? money : largest;
    const Minor scaledOne = Money{100, Currency()}.scaled();
    weigh({.kind = AlertKind::MoneyAtRisk, .detail = Figures::money(largest)}, Threshold::MoneyAtRisk,
          largest.scaled() * kOne / scaledOne);
}

void AlertEvaluator::watchPool(const std::string &name, const Levels &levels)
{
    // A channel that sends only its bill has the whole day waiting for it.
    const ChannelConfig &channel = m_config.channel(name);
    const std::int64_t pool = channel.bill.only ? 0 : levels.keys.waiting + levels.keys.rechecking;
    weigh({.kind = AlertKind::PoolSize, .channel = name, .count = pool}, Threshold::PoolPercent,
          pool < kLeastKeys ? 0 : percentOf(pool, levels.daysKeys));

    Instant oldest = m_now;
    for (const SideSet awaited : {SideSet{Side::Channel}, SideSet{Side::Business}, kBothSides}) {
        if (pool > 0)
            oldest = std::min(oldest, m_workspace.keys().earliestWatched(name, awaited).value_or(oldest));
    }
    weigh({.kind = AlertKind::OldestWaiting, .channel = name, .count = toMillis(oldest)}, Threshold::OldestWaiting,
          secondsOf(m_now - oldest));

    const auto marks = m_watermarks.channels().find(name);
    for (const Side side : marks == m_watermarks.channels().end() ? std::vector<Side>() : kBothSides.values()) {
        const std::optional<Instant> own = marks->second.side(side).mark;
        const std::optional<Instant> other = marks->second.side(opposite(side)).mark;
        const bool counts = own && other && pool > 0 && levels.keys.waiting > 0 &&
                            standing({.kind = AlertKind::Silence, .channel = name, .side = side}) == nullptr;
        const std::int64_t lag = counts ? (*other - *own).count() : 0;
        weigh({.kind = AlertKind::Late, .channel = name, .side = side, .count = lag}, Threshold::LatePercent,
              percentOf(lag, channel.ttl.count()));
    }
}

void AlertEvaluator::watchSlowFeeds(const Watermark &watermark)
{
    if (watermark.feeds.size() < 2 || !watermark.mark)
        return;
    const Duration ttl = m_config.channel(watermark.channel).ttl;
    // A busy feed that is behind holds the side's watermark back too, so lag is measured from the feed that is furthest
    // ahead.
    Instant front = *watermark.mark;
    for (const auto &[feed, own] : watermark.paces)
        front = own.recent.empty() ? front : std::max(front, pace::witnessedBy(own.recent));
    const auto isWaiting = [&](SideSet awaited) {
        return m_workspace.keys().earliestWatched(watermark.channel, awaited).value_or(front) < front - ttl;
    };
    for (const auto &[feed, own] : watermark.paces) {
        const Duration lag = front - pace::reached(own, ttl, m_now).value_or(front);
        const Alert alert{.kind = AlertKind::FeedBehind,
                          .channel = watermark.channel,
                          .side = watermark.side,
                          .feed = feed,
                          .count = lag.count()};
        // The alert is raised only once the lag keeps an order from becoming overdue, and then stands for as long as
        // the lag does.
        if (standing(alert) != nullptr ||
            (!pace::mayBeQuiet(own, front) && (isWaiting({watermark.side}) || isWaiting(kBothSides))))
            weigh(alert, Threshold::LatePercent, percentOf(lag.count(), ttl.count()));
    }
}

void AlertEvaluator::watchFlow(const std::string &name, const Levels &levels)
{
    const auto first = m_samples.front().channels.find(name);
    const Levels before = first == m_samples.front().channels.end() ? Levels() : first->second;
    const std::int64_t expired = levels.expired - before.expired;
    const std::int64_t keys = std::max(levels.all - before.all, expired);
    weigh({.kind = AlertKind::ExpiryRate, .channel = name, .count = expired}, Threshold::ExpiryPercent,
          keys < kLeastKeys ? 0 : percentOf(expired, keys), hasFullWindow());
    const std::int64_t growth = levels.keys.rechecking - before.keys.rechecking;
    weigh({.kind = AlertKind::RecheckGrowth, .channel = name, .count = growth}, Threshold::RecheckGrowth, kOne * growth,
          hasFullWindow() || levels.keys.rechecking == 0);
}

const Alert *AlertEvaluator::standing(const Alert &subject) const
{
    const auto found = std::ranges::find_if(m_standing, [&](const Alert &alert) { return alert.isAbout(subject); });
    return found == m_standing.end() ? nullptr : &*found;
}

void AlertEvaluator::weigh(const Alert &alert, Threshold threshold, Minor figure, bool mayClear)
{
    const Minor limit = m_config.alerts.thresholds[threshold];
    const bool holds = limit > 0 && figure > (standing(alert) != nullptr ? limit * 4 / 5 : limit);
    if (holds || mayClear || limit == 0)
        set(alert, holds);
}

void AlertEvaluator::set(Alert alert, bool holds)
{
    const Alert *stored = standing(alert);
    alert.raisedAt = m_now;
    if (holds && stored == nullptr)
        m_workspace.alerts().raise(alert);
    else if (holds && (stored->count != alert.count || stored->detail != alert.detail))
        m_workspace.alerts().restate(stored->id, alert.count, alert.detail);
    else if (!holds && stored != nullptr)
        m_workspace.alerts().clear(stored->id, m_now);
}

} // namespace fenhao
