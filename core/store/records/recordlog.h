#pragma once

#include "core/store/records/archivetable.h"
#include "core/store/records/recordranges.h"

#include <deque>
#include <functional>
#include <map>

namespace fenhao {

class Database;

/// Every record ever read, byte for byte and in order. It only grows, and each block is linked to the one before.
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

    /// Throws Failure, naming the place, if the block is missing or damaged, and ArchiveAway if its archive is.
    std::shared_ptr<const OpenBlock> blockOf(RecordNo record);
    /// The same for one record, which is far quicker. It looks for damage, but leaves the digest to blockOf().
    void visit(RecordNo record, const std::function<void(const Origin &, const RawRecord &)> &visitor);

    /// It opens no block, so it needs no archive.
    Origin originOf(RecordNo record);
    /// The first record of each block from a feed or a recheck that may have events between these times.
    std::vector<RecordNo> streamedBetween(Instant from, Instant to);

    /// The same for blocks from anywhere.
    std::vector<RecordNo> between(Instant from, Instant to);
    /// Roughly how many of the feeds' records have times between these, with no block opened.
    std::int64_t streamedAround(Instant from, Instant to);
    /// The first record of each of an imported file's blocks.
    std::vector<RecordNo> imported(std::int64_t importId);
    /// The same for a feed's, by when they were received.
    std::vector<RecordNo> receivedFrom(const std::string &feed, std::optional<Instant> from, std::optional<Instant> to);
    /// The same for every block, or for every one that is not archived.
    std::vector<RecordNo> blocks(bool withArchived = true);
    bool hasStreamedBefore(Instant instant);
    bool isArchived(RecordNo firstRecord);
    /// The first record of the block that holds this one, or of the block after it. Zero where there is none.
    RecordNo startOf(RecordNo record);
    RecordNo startAfter(RecordNo record);

    /// Says where the links first break. It opens no block.
    std::optional<QString> findBreak();

    /// Drops a block's data, which the archive has, unless it has events from `before` or later.
    void leaveToArchive(RecordNo firstRecord, std::int64_t archive, Instant before);
    /// The records that count for nothing, as of the present transaction.
    std::shared_ptr<const RecordRanges> withdrawn();

    ArchiveTable &archives() { return m_archives; }

private:
    struct Recent;

    std::shared_ptr<const Recent> recent(RecordNo record);

    Database &m_database;
    ArchiveTable m_archives;
    BlockReader m_reader;
    /// By first record.
    std::map<RecordNo, std::shared_ptr<const Recent>> m_recent;
    std::deque<decltype(m_recent)::iterator> m_recentOrder;
    std::size_t m_recentBytes = 0;
    std::shared_ptr<const RecordRanges> m_withdrawn;
    std::int64_t m_withdrawnGeneration = 0;
};

} // namespace fenhao
