#pragma once

#include "core/engine/verdictwriter.h"
#include "core/store/recordscan.h"
#include "core/store/tables/amendingtable.h"

#include <queue>

namespace fenhao {

/// Applies a change of rules in steps, from the newest keys back to the day on which it starts.
///
/// Which rules a key follows depends only on its time. A RuleLag names the time before which the old ones still hold,
/// and each step moves that back and files again the keys that it passes. So the workspace verifies after every step,
/// and records can be filed in between.
class Rejudging
{
public:
    /// Makes `version` the applied configuration, with a RuleLag if it judges some keys otherwise. Call it inside a
    /// write transaction.
    static void begin(Workspace &workspace, std::int64_t version);

    /// `lag` is the workspace's newest.
    Rejudging(Workspace &workspace, const RuleLag &lag);

    std::int64_t laggingConfig() const { return m_lag.config; }

    /// Goes on for about as long as `size` records take, inside a write transaction. The caller must have no Recorder,
    /// whose memory would go stale, and must destroy this if the transaction fails.
    void step(std::int64_t size, Instant now);

private:
    /// The time of an event, and the hash of its key.
    using Due = std::pair<Instant, IndexHash>;

    /// The keys of a step, which are all those from `from` on that the change may reach.
    struct Slice
    {
        Instant from;
        std::vector<Due> keys{};
    };

    struct ChangedKey
    {
        Instant time;
        Key key;
        std::string facts;
        RecordNo lastRecord = 0;
        std::int64_t rowId = 0;
        std::int64_t cost = 0;
    };

    Slice nextRows(std::int64_t size);
    Slice nextEvents(std::int64_t size);
    void readBlocks(std::int64_t count);
    std::vector<ChangedKey> changedIn(const Slice &slice);
    std::optional<ChangedKey> changeOf(std::span<const Event> events, const std::vector<RecordNo> &records,
                                       bool hasRow);
    Instant refile(const Slice &slice, std::int64_t size, Instant now);

    Workspace &m_workspace;
    RuleLag m_lag;
    RuleBook m_before;
    RuleBook m_after;
    RuleChange m_change;
    RecordScan m_scan;
    /// A block's events can lie hours apart. So each is read once, when its latest event is reached, and its events
    /// wait in the agenda.
    std::priority_queue<std::pair<Instant, RecordNo>> m_blocks;
    std::priority_queue<Due> m_agenda;
    RecordNo m_lastListed = 0;
};

} // namespace fenhao
