#include "core/engine/reconciler.h"

#include "core/cases/autorules.h"
#include "core/cases/casedesk.h"
#include "core/cases/decisiondesk.h"
#include "core/cases/feedrift.h"
#include "core/cases/keychecks.h"
#include "core/engine/filing.h"
#include "core/engine/listing.h"
#include "core/engine/migration.h"
#include "core/engine/retiredkeys.h"

namespace fenhao {
namespace {

// Beside feeds, a commit of the inbox has to take well under a second. Alone, larger ones search the index fewer times.
constexpr InboxReader::Limits kBesideFeeds{.records = 50'000, .judged = 5'000};
constexpr InboxReader::Limits kAlone{.records = 400'000, .judged = 50'000};

constexpr Amender::Limits kAmendingBesideFeeds{.records = 30'000, .length = Duration(300)};
constexpr Amender::Limits kAmendingAlone{.records = 1'000'000, .length = Duration(5000)};

bool isWithdrawing(Workspace &workspace)
{
    return workspace.amending().isDue() && !workspace.withdrawals().all(WithdrawalState::Due).empty();
}

/// This comes before the reconciler reads anything, as it changes what that would keep in memory.
Workspace &amended(Workspace &workspace, Instant now, const ProgressReport &progress)
{

    if (workspace.withdrawals().areOldVerdictsDue())
        workspace.write([&] { correctOpenDays(workspace, now, progress); });
    return workspace;
}

} // namespace

Reconciler::Reconciler(Workspace &workspace, Instant now, const ProgressReport &progress)
    : m_workspace(amended(workspace, now, progress))
    , m_configVersion(workspace.configs().latestVersion())
    , m_rules(workspace.configs().read(m_configVersion))
    , m_watermarks(workspace.watermarks().all())
    , m_amender(workspace)
    , m_scheduler(workspace, m_rules.config(), m_watermarks)
    , m_alertEvaluator(workspace, m_rules.config(), m_watermarks)
{
    m_workspace.write([&] {
        if (m_workspace.state().appliedConfig != m_configVersion) {
            Rejudging::begin(m_workspace, m_configVersion);
            m_workspace.keys().unready();
        }
        releaseHeldWork(m_workspace);
        startRecording();
    });
    const IntakePlan plan = intakePlan();
    m_builder.emplace(plan.config, plan.channels);
    for (const FeedRow &row : plan.feeds) {
        m_feeds.push_back({*config().feed(row.name), FeedState::CatchingUp, now, row.counts.records > 0});
        m_reports.push_back({row.name, row.status});
        m_savedStatuses.push_back(row.status);
    }
}

/// Starts with nothing in memory. Call it inside a write transaction.
void Reconciler::startRecording()
{
    WorkspaceState state = m_workspace.state();
    state.spilledThrough = state.counts.records;
    m_workspace.setState(state);
    m_recorder.emplace(m_workspace, m_followedRules.emplace(m_workspace.configs().followed()), m_watermarks);
    m_inbox.emplace(m_workspace, config(), m_configVersion, intakePlan().channels);
}

void Reconciler::useRedis()
{
    m_usesRedis = true;
    m_recorder->useRedis(config().poolRedis);
}

void Reconciler::amend(Instant now)
{
    m_inbox.reset();
    m_recorder.reset();
    Amender::Limits limits = isBesideFeeds() ? kAmendingBesideFeeds : kAmendingAlone;
    limits.records = std::min(limits.records, m_mostAmended);
    m_amender.step(limits, now);
    m_workspace.write([&] {
        m_watermarks = Watermarks(m_workspace.watermarks().all());
        m_watermarks.keepFeedsOf(config());
        startRecording();
    });
    m_amendedAt = std::chrono::steady_clock::now();
    // Redis is only a cache, and is not worth a new connection at each step.
    if (m_usesRedis && !m_workspace.amending().isDue())
        useRedis();
}

IntakePlan Reconciler::intakePlan()
{
    IntakePlan plan{config(), m_configVersion,   m_workspace.configs().addedAt(m_configVersion), {},
                    {},       m_workspace.path()};
    for (const FeedConfig &feed : config().feeds) {
        if (feed.type != FeedType::Folder)
            plan.feeds.push_back(m_workspace.feeds().read(feed.name));
    }
    for (const auto &[name, channel] : m_watermarks.channels())
        plan.channels.insert(name);
    return plan;
}

bool Reconciler::takeBatch(CommitBatch &batch)
{
    if (batch.lookedUpFrom <= m_amendedAt)
        batch = CommitBatch(std::move(batch.polls));
    m_workspace.read([&] {
        for (bool full = false; !batch.polls.empty() && !full; batch.polls.pop_front()) {
            takePoll(std::move(batch.polls.front()), batch.keys);
            full = m_recorder->isFull();
        }
    });
    return isCatchingUp();
}

bool Reconciler::isCatchingUp() const
{
    return std::ranges::count(m_feeds, FeedState::CatchingUp, &FeedCondition::state) > 0;
}

void Reconciler::takePoll(FeedPoll poll, BatchLookup &keys)
{
    m_recorder->take(std::move(poll.chunks), keys);
    m_polledAt = poll.at;
    std::ranges::move(poll.receipts, std::back_inserter(m_receipts));
    for (std::size_t i = 0; i < m_feeds.size(); ++i) {
        FeedReport &report = poll.feeds.at(i);
        FeedCondition &feed = m_feeds[i];
        feed.state = report.status.state;
        feed.hasDelivered = feed.hasDelivered || report.status.readAt.has_value();
        if (feed.state != FeedState::Live && feed.state != FeedState::CatchingUp)
            feed.readableSince = poll.at;
        report.gap = report.gap || m_reports[i].gap;
        report.lost += m_reports[i].lost;
        m_reports[i] = std::move(report);
    }
}

void Reconciler::takeReplies(std::vector<Reply> replies, Instant now)
{
    std::vector<ParsedRecords> chunks;
    for (Reply &reply : replies) {
        if (reply.answer == Answer::Found) {
            const RawRecord record{reply.body};
            chunks.push_back(m_builder->build(reply.origin(now, m_configVersion), {&record, 1}));
        }
        m_replies.push_back(std::move(reply));
    }
    if (!chunks.empty())
        m_workspace.read([&] { m_recorder->take(std::move(chunks)); });
}

bool Reconciler::takeInbox()
{
    m_workspace.read([this] {
        // Inbox records were validated under the latest configuration, so an outdated Reconciler leaves them to its
        // successor.
        if (m_workspace.configs().latestVersion() != m_configVersion || m_workspace.amending().isDue())
            return;
        InboxReader::Batch batch = m_inbox->next();
        m_inboxBlocks = std::move(batch.ids);
        if (!batch.chunks.empty())
            m_recorder->take(std::move(batch.chunks), batch.keys, std::move(batch.recollection));
    });
    return !m_inboxBlocks.empty();
}

Reconciler::Commit Reconciler::commit(Instant now, const std::vector<SourceRate> &rates)
{
    Commit commit;
    m_workspace.write([&] {
        const std::int64_t changesBefore = m_workspace.database().changeCount();
        WorkspaceState state = m_workspace.state();
        const Pace pace = m_polledAt && isCatchingUp() ? Pace::CatchingUp : Pace::Usual;
        Recorder::Recorded recorded = m_recorder->write(state, now, pace);
        saveFeeds(recorded, now);
        for (const Watermark &watermark : m_watermarks.takeChanged())
            m_workspace.watermarks().save(watermark);

        for (const Reply &reply : std::exchange(m_replies, {}))
            m_scheduler.conclude(reply, now);
        // No key times out while the inbox is being filed, as the record that it waits for may be further on in it.
        // Nor does one in the middle of a withdrawal, which may yet take the key away.
        const bool isTending = m_polledAt && m_inboxBlocks.empty() && !isWithdrawing(m_workspace);
        if (isTending) {
            m_scheduler.advance(m_feeds, *m_polledAt);
            commit.trailing = tendCases(now);
        }
        finishInbox(recorded);
        commit.questions = m_scheduler.nextQuestions(rates, now);
        m_workspace.rechecks().setRates(rates);
        flushTotals(m_workspace, config(), std::move(recorded.channels), now);
        if (isTending && !isCatchingUp() && listSomeKeys(m_workspace, config().poolListedKeys, now))
            commit.trailing = true;

        if (m_polledAt)
            m_alertEvaluator.look({m_feeds, rates, m_scheduler.expired(), state.counts.quarantined, m_redisError}, now);

        commit.changed = m_workspace.database().changeCount() != changesBefore;
        if (commit.changed) {
            state.savedAt = now;
            m_workspace.setState(state);
        }
        commit.pausedFeeds = m_workspace.feeds().pausedNames();
        commit.outdated =
            m_workspace.configs().latestVersion() != m_configVersion || m_workspace.withdrawals().areOldVerdictsDue();
    });
    for (const Receipt &receipt : std::exchange(m_receipts, {}))
        receipt();
    m_redisError = m_recorder->sendCopies();
    if (!commit.outdated && m_workspace.amending().isDue()) {
        amend(now);
        commit.changed = commit.trailing = true;
        commit.amending = m_workspace.amending().isDue() || m_workspace.inbox().readyRecords() > 0;
    }
    return commit;
}

void Reconciler::finishInbox(const Recorder::Recorded &recorded)
{
    if (!m_inboxBlocks.empty())
        m_inbox->adapt(recorded.judged, isBesideFeeds() ? kBesideFeeds : kAlone);
    for (const std::int64_t inboxBlock : std::exchange(m_inboxBlocks, {}))
        m_workspace.inbox().remove(inboxBlock);
}

bool Reconciler::tendCases(Instant now)
{
    if (isCatchingUp())
        return false;
    if (now >= m_nextDriftEntry) {
        logFeeDrift(m_workspace, now);
        m_nextDriftEntry = now + std::chrono::minutes(10);
    }
    const bool unchecked = checkSomePayments(m_workspace, now);
    // A promised record may be lying unread in a feed that is paused or failing.
    const auto isRead = [](const FeedCondition &feed) { return feed.state == FeedState::Live || !feed.hasDelivered; };
    if (!unchecked && std::ranges::all_of(m_feeds, isRead))
        CaseDesk(m_workspace).expirePromises(m_polledAt.value_or(now));

    const bool undecided = DecisionDesk(m_workspace).carryOnAny(now);
    const bool unscreened = screenReunions(m_workspace);
    return applyRules(m_workspace, now) || unchecked || undecided || unscreened || m_recorder->isMerging();
}

void Reconciler::saveFeeds(const Recorder::Recorded &recorded, Instant now)
{
    for (const auto &[name, counts] : recorded.feeds) {
        if (!name.empty())
            m_workspace.feeds().count(name, counts);
    }
    for (std::size_t i = 0; i < m_reports.size(); ++i) {
        FeedReport &report = m_reports[i];
        if (report.status != m_savedStatuses[i])
            m_workspace.feeds().save(report.name, report.status);
        m_savedStatuses[i] = report.status;

        if (!std::exchange(report.gap, false))
            continue;
        const Alert gap{
            .kind = AlertKind::FeedGap, .feed = report.name, .raisedAt = now, .count = std::exchange(report.lost, 0)};
        if (const std::optional<Alert> standing = m_workspace.alerts().find(gap))
            m_workspace.alerts().restate(standing->id, standing->count + gap.count, {});
        else
            m_workspace.alerts().raise(gap);
    }
}

} // namespace fenhao
