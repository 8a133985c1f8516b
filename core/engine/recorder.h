#pragma once

#include "core/engine/crosskeycheckplanner.h"
#include "core/engine/deletions.h"
#include "core/engine/plainfiler.h"
#include "core/engine/recollection.h"
#include "core/engine/verdictwriter.h"
#include "core/feeds/parsedrecords.h"
#include "core/matching/watermarks.h"
#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"
#include "core/store/workspace.h"

namespace fenhao {

class RedisTier;

/// Matches chunks of parsed records in memory, and later writes them with all their effects in one transaction.
///
/// take() numbers the records, passes each event to the Matcher and advances the watermarks. It reads the workspace to
/// recall keys that are not in memory, but writes nothing: the compressed blocks, quarantined rows and index entries
/// are buffered here. write() appends those to the record log and the indexes, has the PlainFiler or else the
/// VerdictWriter file each changed key once, and queues the checks across keys.
///
/// write() empties the buffers and marks the pool as committed before the transaction ends. If that rolls back, the
/// Recorder no longer mirrors the workspace and must be destroyed.
class Recorder
{
public:
    /// Must be constructed inside a write transaction.
    Recorder(Workspace &workspace, const RuleBook &rules, Watermarks &watermarks);
    ~Recorder();
    Q_DISABLE_COPY_MOVE(Recorder)

    /// Matches the chunks' events, inside a transaction. `keys` must have been made with the hashes of all of them; the
    /// second overload makes its own.
    void take(std::vector<ParsedRecords> chunks, BatchLookup &keys);
    void take(std::vector<ParsedRecords> chunks);
    /// Works like the first, for chunks whose keys' records have been read ahead.
    void take(std::vector<ParsedRecords> chunks, BatchLookup &keys, Recollection recollection);
    /// Whether so many keys would need a row, or take memory, that it is time to write.
    bool isFull() const;

    /// The record counts by feed and the chart activity by channel, which write() leaves for its caller to store.
    struct Recorded
    {
        std::map<std::string, RecordCounts> feeds;
        std::map<std::string, Activity, std::less<>> channels;
        /// How many keys needed a judgement.
        std::int64_t judged = 0;
    };

    /// Writes all that was taken since the last call, inside the caller's write transaction. Updates `state`, which the
    /// caller stores.
    Recorded write(WorkspaceState &state, Instant now, Pace pace);
    bool isMerging() const { return m_keyIndex.isMerging() || m_idIndex.isMerging() || m_checkPlanner.isMerging(); }

    std::size_t entriesInMemory() const { return m_matcher.entriesInMemory(); }
    /// From now on entries that leave memory are copied to the pool's Redis, if there is one.
    void useRedis(const std::optional<Connection> &redis);
    /// Sends the queued copies to Redis, and returns RedisTier::error(). It waits for the network, so call it outside
    /// any transaction.
    std::optional<QString> sendCopies();

private:
    /// What a channel's events have in common, looked up once for each chunk.
    struct Stream
    {
        std::string_view channel;
        Watermarks::Channel *watermarks = nullptr;
        Activity *activity = nullptr;
        SideSet heard{};
    };

    void takeChunk(ParsedRecords chunk);
    void lookAhead(std::span<const ParsedRecords::ParsedEvent> coming);
    void storeRecords(Pace pace);
    void beginFiling();
    Stream &streamOf(const Arrival &arrival);
    void admit(const ParsedRecords &chunk, Arrival &arrival, RecordCounts &counts);
    /// Quarantines an event whose key has records in an unreadable archive. Without those the key would be misjudged.
    void turnAway(const Arrival &arrival);
    Recalled recall(const Arrival &arrival);
    std::optional<Recalled> recallRetired(const Arrival &arrival);
    Recalled readBack(KeyView key, std::span<const RecordNo> candidates);
    void bridgeRevived();

    Workspace &m_workspace;
    std::size_t m_listedKeys;
    Watermarks &m_watermarks;
    CrossKeyCheckPlanner m_checkPlanner;
    Deletions m_deletions;
    std::unique_ptr<RedisTier> m_redis;
    VerdictWriter m_verdictWriter;
    PlainFiler m_plainFiler;
    RecordScan m_scan;
    Recollection m_recollection;
    RecordReader m_recordReader;
    HashIndex m_keyIndex;
    HashIndex m_idIndex;
    /// The lookup that was passed to take(). It is valid only during that call.
    const BatchLookup *m_keys = nullptr;
    RetiredIndex m_retired;
    /// Whether the arrival that is being admitted has to be looked for in the retired index.
    bool m_mayBeRetired = false;
    /// These keys were recalled from the retired index, and have no bridged record yet.
    std::unordered_set<IndexHash> m_revived;
    /// These keys were not looked for there, as the workspace has them, though an event points to the retired days.
    std::vector<IndexHash> m_maybeSplit;
    Matcher m_matcher;

    RecordNo m_nextRecord;
    std::vector<std::pair<RecordNo, RecordBlock>> m_blocks;
    /// The chunks' encoded events. The matcher holds views into them until write().
    std::deque<std::string> m_packed;
    std::vector<QuarantineRow> m_rejected;
    /// The rows that are not events, such as chargebacks, each set with the id of its import.
    std::vector<std::pair<std::int64_t, OtherRows>> m_others;
    std::vector<IndexEntry> m_keyEntries;
    std::vector<IndexEntry> m_idEntries;
    Recorded m_recorded;
    std::vector<Stream> m_streams;
    /// The spans of UnlistedTable from which keys were recalled.
    std::set<std::int64_t> m_unlistedSpans;
};

} // namespace fenhao
