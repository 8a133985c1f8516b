#pragma once

#include "core/engine/crosskeycheckplanner.h"
#include "core/engine/deletions.h"
#include "core/engine/verdictwriter.h"
#include "core/feeds/parsedrecords.h"
#include "core/matching/watermarks.h"
#include "core/store/index/hashindex.h"
#include "core/store/workspace.h"

namespace fenhao {

class RedisTier;

/// Matches chunks in memory as they come, and later writes them with all their effects in one transaction.
class Recorder
{
public:
    /// Inside a write transaction.
    Recorder(Workspace &workspace, const RuleBook &rules, Watermarks &watermarks);
    ~Recorder();
    Q_DISABLE_COPY_MOVE(Recorder)

    /// Both inside a transaction. `keys` is an extract of the key index with the hashes of all of the chunks' events.
    void take(std::vector<ParsedRecords> chunks, BatchLookup &keys);
    void take(std::vector<ParsedRecords> chunks);
    /// Whether so many keys would need a row that it is time to write.
    bool isFull() const;

    /// What taking chunks came to, besides what is already in the workspace's tables.
    struct Recorded
    {
        std::map<std::string, RecordCounts> feeds;
        std::map<std::string, Activity, std::less<>> channels;
    };

    /// Inside a write transaction. Updates `state`, which the caller stores.
    Recorded write(WorkspaceState &state, Instant now, Pace pace);
    bool isMerging() const { return m_keyIndex.isMerging() || m_idIndex.isMerging() || m_checkPlanner.isMerging(); }

    std::size_t entriesInMemory() const { return m_matcher.entriesInMemory(); }
    /// From now on entries that leave memory are copied to the pool's Redis, if there is one.
    void useRedis(const std::optional<Connection> &redis);
    /// Outside any transaction, as it waits for the network. Returns RedisTier::error().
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
    Stream &streamOf(const Arrival &arrival);
    void admit(const ParsedRecords &chunk, Arrival &arrival, RecordCounts &counts);
    /// Judged without its key's earlier events it would be misreported, so it waits in quarantine.
    void turnAway(const Arrival &arrival);
    Matcher::Recalled recall(const Arrival &arrival);

    Workspace &m_workspace;
    Watermarks &m_watermarks;
    CrossKeyCheckPlanner m_checkPlanner;
    Deletions m_deletions;
    std::unique_ptr<RedisTier> m_redis;
    VerdictWriter m_verdictWriter;
    RecordReader m_recordReader;
    HashIndex m_keyIndex;
    HashIndex m_idIndex;
    /// That of the chunks that are being taken.
    const BatchLookup *m_keys = nullptr;
    Matcher m_matcher;

    RecordNo m_nextRecord;
    std::vector<std::pair<RecordNo, RecordBlock>> m_blocks;
    /// The matcher borrows from these.
    std::deque<std::string> m_packed;
    std::vector<QuarantineRow> m_rejected;
    /// With their import.
    std::vector<std::pair<std::int64_t, OtherRows>> m_others;
    std::vector<IndexEntry> m_keyEntries;
    std::vector<IndexEntry> m_idEntries;
    Recorded m_recorded;
    std::vector<Stream> m_streams;
};

} // namespace fenhao
