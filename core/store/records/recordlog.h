#pragma once

#include "core/store/records/archivetable.h"
#include "core/store/records/recordranges.h"

#include <deque>
#include <functional>
#include <map>

namespace fenhao {

class Database;

/// A block as it is stored, which any thread can decode. `archived` takes the place of the data of one that is
/// archived.
struct FetchedBlock
{
    RecordNo firstRecord = 0;
    RecordBlock block;
    std::shared_ptr<const OpenBlock> archived{};
};

/// This is only for sizing a job before its blocks are opened.
inline constexpr std::int64_t kUsualRecordsOfABlock = 250;

/// Holds every record ever read, byte for byte and in order, in the `journal` table. It only grows, and each block is
/// chained to the one before by a SHA-256 link.
class RecordLog
{
public:
    explicit RecordLog(Database &database)
        : m_database(database)
        , m_archives(database)
    {}

    void append(RecordNo firstRecord, const RecordBlock &block);

    /// The number of the last record.
    RecordNo end();

    /// Returns the block that holds `record`. Throws Failure if the block is missing or damaged, and ArchiveAway if its
    /// archive is.
    std::shared_ptr<const OpenBlock> blockOf(RecordNo record);
    /// blockOf() in two steps. open() and refuseDamaged() use no connection, so any thread may call them.
    FetchedBlock fetch(RecordNo record);
    std::shared_ptr<const OpenBlock> open(const FetchedBlock &fetched, BlockReader &reader) const;
    [[noreturn]] void refuseDamaged(const FetchedBlock &fetched) const;
    /// Reads one record, far more quickly than blockOf(). For a delta block it checks only the block's own checksum,
    /// and not the SHA-256 digest.
    void visit(RecordNo record, const std::function<void(const Origin &, const RawRecord &)> &visitor);

    /// Returns a record's origin without opening its block, so it needs no archive.
    Origin originOf(RecordNo record);
    /// The first record of each block from a feed or a recheck that may have events between these times.
    std::vector<RecordNo> streamedBetween(Instant from, Instant to);

    /// The first record of each block, imported or not, that may have events between these times.
    std::vector<RecordNo> between(Instant from, Instant to);
    /// Roughly how many of the feeds' records have times between these, with no block opened.
    std::int64_t streamedAround(Instant from, Instant to);
    /// The first record of each of an imported file's blocks.
    std::vector<RecordNo> imported(std::int64_t importId);
    /// The first record of each of a feed's unarchived blocks that was received between these times, and starts among
    /// these records.
    std::vector<RecordNo> receivedFrom(const std::string &feed, std::optional<Instant> from, std::optional<Instant> to,
                                       RecordRanges::Range among);
    /// Works like between() for the blocks that start after `after`, and gives each with the time of its latest event.
    std::vector<std::pair<Instant, RecordNo>> latestBetween(Instant from, Instant to, RecordNo after);
    /// The first record of every block, or of every block that is not archived.
    std::vector<RecordNo> blocks(bool withArchived = true);
    bool hasStreamedBefore(Instant instant);
    bool isArchived(RecordNo firstRecord);
    /// No record after this one is archived.
    RecordNo endOfArchived();
    /// startOf() gives the first record of the block that holds `record`, and startAfter() that of the next block. Both
    /// give zero if there is no such block.
    RecordNo startOf(RecordNo record);
    RecordNo startAfter(RecordNo record);

    /// Describes the first break in the chain of links, if any. It opens no block. `after` is a block's last record.
    std::optional<QString> findBreak(RecordNo after = 0);

    /// Drops the data of a block that `archive` now holds, unless the block has events at or after `before`.
    void leaveToArchive(RecordNo firstRecord, std::int64_t archive, Instant before);
    /// The withdrawn records, as the current transaction sees them.
    std::shared_ptr<const RecordRanges> withdrawn();

    ArchiveTable &archives() { return m_archives; }

private:
    struct Recent;

    std::shared_ptr<const Recent> recent(RecordNo record);

    Database &m_database;
    ArchiveTable m_archives;
    BlockReader m_reader;
    /// The cache of recently read blocks, by first record.
    std::map<RecordNo, std::shared_ptr<const Recent>> m_recent;
    std::deque<decltype(m_recent)::iterator> m_recentOrder;
    std::size_t m_recentBytes = 0;
    std::shared_ptr<const RecordRanges> m_withdrawn;
    std::int64_t m_withdrawnGeneration = 0;
};

} // namespace fenhao
