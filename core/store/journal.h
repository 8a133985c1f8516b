#pragma once

#include "core/store/journalblock.h"

#include <deque>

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

private:
    Database &m_database;
    BlockReader m_reader;
    std::deque<std::shared_ptr<const OpenBlock>> m_recent;
};

} // namespace fenhao
