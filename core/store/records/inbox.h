#pragma once

#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Only the process that runs a workspace writes its journal, so others leave their records here: the rows of an
/// imported file, and quarantined records that are tried again.
class Inbox
{
public:
    struct InboxBlock
    {
        std::int64_t id = 0;
        std::shared_ptr<const OpenBlock> block;
    };

    explicit Inbox(Database &database)
        : m_database(database)
    {}

    /// Parcels are taken in order of `time`, so that each finds its keys' earlier records close together.
    void put(const RecordBlock &block, Instant time);
    /// The next ones that are ready, with about so many records, or fewer if they are long.
    /// An import's are ready once it is whole.
    std::vector<InboxBlock> next(std::int64_t records);
    std::int64_t readyRecords();
    bool holds(std::int64_t importId);
    void remove(std::int64_t inboxBlockId);

private:
    Database &m_database;
};

} // namespace fenhao
