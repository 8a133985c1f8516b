#pragma once

#include "core/alerts/alertevaluator.h"
#include "core/engine/amender.h"
#include "core/engine/commitbatch.h"
#include "core/engine/inboxreader.h"
#include "core/engine/recorder.h"
#include "core/engine/scheduler.h"

namespace fenhao {

/// The engine without its threads, feeds or clock: it is handed commit batches, replies and the time. It serves one
/// configuration.
///
/// Work has two phases. takeBatch(), takeReplies() and takeInbox() only read the workspace, and match records in
/// memory. commit() then writes one transaction with the records, their index entries, the verdicts, totals and cases,
/// the feeds' positions, the watermarks, the keys that timed out and the alerts, and removes the inbox blocks that were
/// taken. Senders are acknowledged only after that transaction is on disk. A step of the Amender follows, if one is
/// due.
///
/// Any method may throw Failure. The workspace is then as the last commit left it, but memory is ahead of it, so the
/// Reconciler must be destroyed.
class Reconciler
{
public:
    /// The caller must hold the RunLock. If the configuration is newer than the stored verdicts, the constructor begins
    /// to apply it.
    Reconciler(Workspace &workspace, Instant now, const ProgressReport &progress = {});

    const Config &config() const { return m_rules.config(); }
    IntakePlan intakePlan();
    /// Only an engine that follows the feeds calls this, so that a job such as an import connects to nothing.
    void useRedis();
    /// Tests call this to have even a small job done in many steps.
    void limitAmending(std::int64_t records) { m_mostAmended = records; }

    /// Removes and matches polls from the front of `batch`, until it is empty or the Recorder is full. Returns whether
    /// any feed is still catching up.
    bool takeBatch(CommitBatch &batch);
    void takeReplies(std::vector<Reply> replies, Instant now);

    /// Matches the next inbox blocks, and returns whether there were any. Call it at most once per commit, as the
    /// blocks stay in the inbox until then.
    bool takeInbox();

    struct Commit
    {
        /// Whether anything was written.
        bool changed = false;
        /// The rechecks to ask. Each must be answered through takeReplies(), or its key is not asked about again.
        std::vector<Question> questions;
        std::vector<std::string> pausedFeeds;
        /// A new configuration was stored, so the caller must replace this Reconciler.
        bool outdated = false;
        /// The Amender has more to do, or the inbox has been waiting for it.
        bool amending = false;
        /// Checks across keys, automatic rules, rows for unlisted keys or merges of an index are still to do.
        bool trailing = false;
    };

    /// Stores the feeds' positions, the records read up to them and all their effects, in one transaction.
    Commit commit(Instant now, const std::vector<SourceRate> &rates = {});

    std::size_t entriesInMemory() const { return m_recorder->entriesInMemory(); }

private:
    void startRecording();
    void amend(Instant now);
    bool isBesideFeeds() const { return m_polledAt && !m_feeds.empty(); }
    void takePoll(FeedPoll poll, BatchLookup &keys);
    void saveFeeds(const Recorder::Recorded &recorded, Instant now);
    void finishInbox(const Recorder::Recorded &recorded);
    bool isCatchingUp() const;
    bool tendCases(Instant now);

    Workspace &m_workspace;
    std::int64_t m_configVersion;
    RuleBook m_rules;
    /// These differ from m_rules while a change of rules is being applied.
    std::optional<RuleBook> m_followedRules;
    Watermarks m_watermarks;
    std::optional<Recorder> m_recorder;
    Amender m_amender;
    std::int64_t m_mostAmended = std::numeric_limits<std::int64_t>::max();
    /// A lookup that began before the Amender's last step may have entries that are no longer in the index.
    std::chrono::steady_clock::time_point m_amendedAt;
    bool m_usesRedis = false;
    Scheduler m_scheduler;
    AlertEvaluator m_alertEvaluator;
    std::optional<QString> m_redisError;
    /// Parses the records of replies. The feeds' records arrive parsed.
    std::optional<ParsedRecordsBuilder> m_builder;
    std::optional<InboxReader> m_inbox;

    /// m_feeds, m_reports and m_savedStatuses are parallel: each has an element per polled feed, in the configuration's
    /// order.
    std::vector<FeedCondition> m_feeds;
    std::vector<FeedReport> m_reports;
    std::vector<FeedStatus> m_savedStatuses;
    /// The time of the last poll taken. Timeouts use it and not the commit's time, as records that arrived after it are
    /// still unread.
    std::optional<Instant> m_polledAt;
    Instant m_nextDriftEntry;
    std::vector<Reply> m_replies;
    std::vector<Receipt> m_receipts;
    std::set<std::int64_t> m_inboxBlocks;
};

} // namespace fenhao
