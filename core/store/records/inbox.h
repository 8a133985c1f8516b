#pragma once

#include "core/store/records/recordblock.h"

#include <set>

namespace fenhao {

class Database;

/// Only the process that runs a workspace writes its record log, so others leave their records here: the rows of an
/// imported file, and quarantined records that are tried again.
class Inbox
{
public:
    struct InboxBlock
    {
        std::int64_t id = 0;
        RecordBlock block;
    };

    explicit Inbox(Database &database)
        : m_database(database)
    {}

    /// Inbox blocks are taken in order of `time`, so that each finds its keys' earlier records close together in the
    /// record log.
    void put(const RecordBlock &block, Instant time);
    /// Returns the next blocks that are ready, with about `records` records in all, or fewer if they are long. An
    /// import's blocks are ready once the import is complete and not held.
    std::vector<InboxBlock> next(std::int64_t records, const std::set<std::int64_t> &except);
    std::int64_t readyRecords();
    bool holds(std::int64_t importId);
    void remove(std::int64_t inboxBlockId);

private:
    Database &m_database;
};

} // namespace fenhao
