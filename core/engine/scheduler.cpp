#include "core/engine/scheduler.h"

#include "core/api/values/feedpace.h"
#include "core/cases/casedesk.h"
#include "core/matching/ladder.h"

namespace fenhao {
namespace {

// Keeps a commit short when a great many keys come due together; the rest follow at the next.
constexpr int kKeysPerStep = 5000;

// A smaller backward jump of the clock is ignored, as it only makes keys wait that much longer.
constexpr Duration kLeastSetback = std::chrono::seconds(5);

constexpr std::array<SideSet, 3> kAwaitable{SideSet{Side::Channel}, SideSet{Side::Business}, kBothSides};

bool anyIs(std::span<const FeedCondition> feeds, FeedState state)
{
    return std::any_of(feeds.begin(), feeds.end(), [state](const FeedCondition &feed) { return feed.state == state; });
}

} // namespace

Scheduler::Scheduler(Workspace &workspace, const Config &config, Watermarks &watermarks)
    : m_workspace(workspace)
    , m_config(config)
    , m_watermarks(watermarks)
    , m_polledAt(workspace.state().savedAt.value_or(Instant()))
    , m_committedAt(m_polledAt)
{
    m_watermarks.keepFeedsOf(config);
}

void Scheduler::followClock(Instant &last, Instant now)
{
    if (std::exchange(last, now) - now < kLeastSetback)
        return;
    m_watermarks.rewind(now);
    for (const Watermark &watermark : m_watermarks.takeChanged())
        m_workspace.watermarks().save(watermark);
    // A silence alert dated in the future is cleared. If the side is still silent, it is raised again after one TTL.
    for (const Alert &alert : m_workspace.alerts().standing()) {
        if (alert.kind == AlertKind::Silence && alert.raisedAt > now)
            m_workspace.alerts().clear(alert.id, now);
    }
    KeyTable keys = m_workspace.keys();
    keys.rewind(now);
    for (std::vector<KeyRow> rows = keys.timedAfter(now, 0, kKeysPerStep); !rows.empty();
         rows = keys.timedAfter(now, rows.back().id, kKeysPerStep)) {
        for (const KeyRow &row : rows)
            change(row, now, [now](KeyRow &edited, const RecheckRules &rules) { ladder::rewind(edited, rules, now); });
    }
}

void Scheduler::conclude(const Reply &reply, Instant now)
{
    const Question &question = reply.question;
    m_workspace.rechecks().add(question.key.view(), {question.side, now, reply.answer, reply.detail});
    --m_unanswered[question.key.channel][question.side];

    Round &underWay = m_rounds.at(question.key);
    underWay.answer = ladder::combine(underWay.answer, reply.answer);
    if (--underWay.unanswered > 0)
        return;
    const Round round = m_rounds.extract(question.key).mapped();
    m_asking.erase(round.id);
    const std::optional<KeyRow> row = m_workspace.keys().find(question.key.view(), {&round.id, 1});
    if (row && row->progress.urgency != Urgency::None) {
        change(*row, now, [&](KeyRow &edited, const RecheckRules &rules) {
            ladder::conclude(edited, round.urgency, round.answer, rules, now);
        });
    }
}

void Scheduler::advance(std::span<const FeedCondition> feeds, Instant now)
{
    followClock(m_polledAt, now);
    std::map<std::string, std::vector<Alert>> alerts;
    for (const Alert &alert : m_workspace.alerts().standing())
        alerts[alert.channel].push_back(alert);
    // A backlog can hold any record, so nothing is overdue until it has been read.
    const bool catchingUp = anyIs(feeds, FeedState::CatchingUp);
    for (const auto &[name, channel] : m_watermarks.channels()) {
        const PerSide<Reach> reach = reachOf(channel, feeds, alerts[name], now);
        if (catchingUp)
            continue;
        const bool billOnly = m_config.channel(name).bill.only;
        for (const SideSet awaited : kAwaitable) {
            if (!billOnly || !awaited.contains(Side::Channel))
                expire(name, reach, awaited, false, now);
        }
        if (!billOnly && m_config.channel(name).recheck.sources[Side::Channel])
            expire(name, reach, {Side::Channel}, true, now);
    }
    if (!catchingUp)
        wakeTimers(feeds, now);
}

PerSide<Scheduler::Reach> Scheduler::reachOf(const Watermarks::Channel &channel, std::span<const FeedCondition> feeds,
                                             const std::vector<Alert> &alerts, Instant now)
{
    PerSide<Reach> reach;
    for (const Side side : allOf<Side>()) {
        const Watermark &watermark = channel.side(side);
        auto &[horizon, silence] = reach[side];
        const ChannelConfig &config = m_config.channel(watermark.channel);
        const bool billOnly = side == Side::Channel && config.bill.only;
        horizon = channel.horizon(side, config.ttl, feeds, now);
        for (const Alert &alert : alerts) {
            if (alert.kind != AlertKind::Silence || alert.side != side)
                continue;
            if (billOnly || watermark.heardAt >= alert.raisedAt)
                m_workspace.alerts().clear(alert.id, now);
            else
                silence = alert.id;
        }
        if (horizon.silent && !silence && !billOnly)
            silence = m_workspace.alerts().raise({.channel = watermark.channel,
                                                  .side = side,
                                                  .raisedAt = now,
                                                  .count = (now - watermark.heardAt).count()});
        if (!horizon.readToEnd)
            silence.reset();
    }
    return reach;
}

void Scheduler::expire(const std::string &channel, const PerSide<Reach> &reach, SideSet awaited, bool unconfirmed,
                       Instant now)
{
    const ChannelConfig &config = m_config.channel(channel);
    std::optional<Instant> byEvents = Instant::max();
    std::optional<Instant> byClock = Instant::max();
    std::optional<std::int64_t> incident;
    for (const Side side : awaited.values()) {
        const auto &[horizon, silence] = reach[side];
        // While a side is silent its watermark stands still, so keys expire by the wall clock instead. That applies
        // only if a recheck source can be asked about them.
        const bool followsClock = silence && !config.recheck.askable(awaited).empty();
        byEvents = std::min(byEvents, horizon.mark);
        byClock = std::min(byClock, followsClock ? now : horizon.mark);
        if (followsClock)
            incident = silence;
    }
    if (!byClock)
        return;

    // An overdue key needs a row for its rechecks.
    if (!unconfirmed && awaited != kBothSides) {
        const Side present = opposite(awaited.values().front());
        for (std::size_t listed = 0; listed < kKeysPerStep;) {
            const std::vector<RecordNo> records =
                m_workspace.unlisted().oldest(channel, present, *byClock - config.ttl);
            if (records.empty())
                break;
            m_workspace.keys().list(records, now);
            listed += records.size();
        }
    }
    for (const KeyRow &row :
         m_workspace.keys().watchedBefore(channel, awaited, unconfirmed, *byClock - config.ttl, kKeysPerStep)) {
        change(row, now, [&](KeyRow &edited, const RecheckRules &rules) {
            if (row.progress.since + config.ttl >= byEvents)
                edited.progress.incident = incident;
            ladder::enter(edited, rules, now);
        });
        m_expired[channel] += unconfirmed ? 0 : 1;
    }
}

bool Scheduler::isHeld(const KeyRow &row, std::span<const FeedCondition> feeds, Instant now) const
{
    // The record that would settle a key may be unread in a feed. A paused feed therefore holds back every recheck
    // attempt. A feed that is not live, or has not reached the end of the key's TTL, holds back only the last attempt,
    // which would open a case.
    const ChannelConfig &config = m_config.channel(row.key.channel);
    const bool lastRung =
        row.stage == Stage::Rechecking && row.progress.attempts + 1 >= std::ssize(config.recheck.delays);
    return std::ranges::any_of(row.outcome.awaited.values(), [&](Side side) {
        const Watermark &watermark = m_watermarks.channels().at(row.key.channel).side(side);
        const auto holds = [&](const FeedCondition &feed) {
            return (feed.state == FeedState::Paused || (lastRung && feed.state != FeedState::Live)) &&
                   watermark.feeds.contains(feed.config.name);
        };
        const std::optional<Instant> slowest = lastRung ? pace::slowest(watermark, config.ttl, now) : std::nullopt;
        return (slowest && *slowest <= row.progress.since + config.ttl) || std::ranges::any_of(feeds, holds);
    });
}

void Scheduler::wakeTimers(std::span<const FeedCondition> feeds, Instant now)
{
    for (const KeyRow &row : m_workspace.keys().timedOut(now, kKeysPerStep)) {
        change(row, now, [&](KeyRow &edited, const RecheckRules &rules) {
            if (isHeld(row, feeds, now))
                ladder::postpone(edited, rules, now);
            else
                ladder::wake(edited, rules, now);
        });
    }
}

std::vector<Question> Scheduler::nextQuestions(const std::vector<SourceRate> &rates, Instant now)
{
    followClock(m_committedAt, now);
    std::vector<Question> questions;
    for (const auto &[name, channel] : m_config.channels) {
        if (channel.recheck.askable(kBothSides).empty())
            continue;
        PerSide<int> room{{channel.recheck.perSecond, channel.recheck.perSecond}};
        for (const SourceRate &rate : rates) {
            if (rate.channel == name && rate.health != SourceHealth::Paused) // a paused one answers at once
                room[rate.side] = rate.allowed;
        }
        askChannel(name, room, questions, now);
    }
    return questions;
}

void Scheduler::askChannel(const std::string &channel, PerSide<int> room, std::vector<Question> &questions, Instant now)
{
    PerSide<int> &unanswered = m_unanswered[channel];
    const RecheckRules &rules = m_config.channel(channel).recheck;
    std::vector<KeyRow> ready;
    for (const SideSet awaited : kAwaitable) {
        int wanted = kKeysPerStep;
        for (const Side side : rules.askable(awaited).values())
            wanted = std::min(wanted, room[side] - unanswered[side]);
        std::vector<KeyRow> rows = m_workspace.keys().ready(channel, awaited, wanted, m_asking);
        std::move(rows.begin(), rows.end(), std::back_inserter(ready));
    }
    std::sort(ready.begin(), ready.end(), [](const KeyRow &a, const KeyRow &b) {
        return std::pair(a.progress.urgency, a.outcome.atRisk.scaled()) >
               std::pair(b.progress.urgency, b.outcome.atRisk.scaled());
    });

    for (const KeyRow &row : ready) {
        if (m_rounds.contains(row.key))
            continue;
        const std::vector<Side> sides = rules.askable(row.outcome.awaited).values();
        // The key now waits for a side that has no recheck source.
        if (sides.empty()) {
            change(row, now, [](KeyRow &edited, const RecheckRules &) { edited.progress.urgency = Urgency::None; });
        } else if (std::all_of(sides.begin(), sides.end(), [&](Side side) { return unanswered[side] < room[side]; })) {
            m_rounds[row.key] = {row.id, row.progress.urgency, static_cast<int>(sides.size())};
            m_asking.insert(row.id);
            for (const Side side : sides) {
                ++unanswered[side];
                questions.push_back({row.key, side, row.outcome.amount, row.time});
            }
        }
    }
}

void Scheduler::change(const KeyRow &before, Instant now,
                       const std::function<void(KeyRow &, const RecheckRules &)> &edit)
{
    KeyRow row = before;
    edit(row, m_config.channel(row.key.channel).recheck);
    if (row.stage == Stage::Suspected && before.stage != Stage::Suspected)
        CaseDesk(m_workspace).suspect(row, now);
    m_workspace.keys().advance(before, row);
}

} // namespace fenhao
