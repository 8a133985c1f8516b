#pragma once

#include "core/alerts/alertevaluator.h"
#include "core/engine/commitbatch.h"
#include "core/engine/recorder.h"
#include "core/engine/scheduler.h"

namespace fenhao {

/// The engine without its threads, feeds or clock: it is handed batches, replies and the time. It serves one
/// configuration. It throws Failure, after which it must be thrown away; the workspace is as the last commit left it.
class Reconciler
{
public:
    /// Only for the holder of the RunLock. First carries out the withdrawals that are due, and applies a
    /// configuration that is newer than the verdicts.
    Reconciler(Workspace &workspace, Instant now, const ProgressReport &progress = {});

    const Config &config() const { return m_rules.config(); }
    IntakePlan intakePlan();
    /// Only an engine that follows the feeds calls this, so that a job such as an import connects to nothing.
    void useRedis() { m_recorder->useRedis(config().poolRedis); }

    /// Takes off as many batches as one commit should have. Returns whether the feeds are then still catching up.
    bool takeBatch(CommitBatch &batch);
    void takeReplies(std::vector<Reply> replies, Instant now);

    /// Once for each commit. Returns whether there was anything.
    bool takeInbox();

    struct Commit
    {
        /// Whether anything was written.
        bool changed = false;
        /// Each must get its reply.
        std::vector<Question> questions;
        std::vector<std::string> pausedFeeds;
        /// Someone stored a new configuration or a withdrawal, which takes a new Reconciler.
        bool outdated = false;
        /// Checks across keys, automatic rules or merges of an index are still to do.
        bool trailing = false;
    };

    /// Stores the feeds' positions, the records read up to them and all their effects, in one transaction.
    Commit commit(Instant now, const std::vector<SourceRate> &rates = {});

    std::size_t entriesInMemory() const { return m_recorder->entriesInMemory(); }

private:
    void applyConfig(WorkspaceState &state, Instant now, const ProgressReport &progress);
    void takePoll(FeedPoll poll, BatchLookup &keys);
    void saveFeeds(const Recorder::Recorded &recorded, Instant now);
    bool isCatchingUp() const;
    bool tendCases(Instant now);

    Workspace &m_workspace;
    std::int64_t m_configVersion;
    RuleBook m_rules;
    Watermarks m_watermarks;
    std::optional<Recorder> m_recorder;
    Scheduler m_scheduler;
    AlertEvaluator m_alertEvaluator;
    std::optional<QString> m_redisError;
    /// For replies and the inbox.
    std::optional<ParsedRecordsBuilder> m_builder;

    /// These three are in the order of the configuration.
    std::vector<FeedCondition> m_feeds;
    std::vector<FeedReport> m_reports;
    std::vector<FeedStatus> m_savedStatuses;
    /// The time of the last batch. Timeouts go by it, since the feeds may have filled up since.
    std::optional<Instant> m_polledAt;
    Instant m_nextDriftEntry;
    std::vector<Reply> m_replies;
    std::vector<Receipt> m_receipts;
    std::vector<std::int64_t> m_inboxBlocks;
};

} // namespace fenhao
