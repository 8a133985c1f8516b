#pragma once

#include "core/store/journalblock.h"

#include <deque>
#include <map>

namespace fenhao {

class Database;

/// Every record ever read, byte for byte and in order. It only grows.
class Journal
{
public:
    explicit Journal(Database &database)
        : m_database(database)
    {}

    void append(RecordNo firstRecord, const JournalBlock &block);

    /// The number of the last record.
    RecordNo end();

    /// Throws Failure, naming the place, if the block is missing or fails its checksum.
    std::shared_ptr<const OpenBlock> blockOf(RecordNo record);

    /// The first record of each block from a feed or a recheck that may have events between these times.
    std::vector<RecordNo> streamedBetween(Instant from, Instant to);

    /// The same for blocks from anywhere.
    std::vector<RecordNo> between(Instant from, Instant to);
    /// Roughly how many of the feeds' records have times between these, with no block opened.
    std::int64_t streamedAround(Instant from, Instant to);
    /// The first record of each of an imported file's blocks.
    std::vector<RecordNo> imported(std::int64_t importId);
    bool hasStreamedBefore(Instant instant);

private:
    void remember(const std::shared_ptr<const OpenBlock> &block);

    Database &m_database;
    BlockReader m_reader;
    /// By first record.
    std::map<RecordNo, std::shared_ptr<const OpenBlock>> m_recent;
    std::deque<decltype(m_recent)::iterator> m_recentOrder;
    std::size_t m_recentBytes = 0;
};

} // namespace fenhao
