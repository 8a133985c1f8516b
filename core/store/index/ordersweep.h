#pragma once

#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Finds the payments that share an order, by comparing what the index of orders has gained with all of it. A whole
/// backlog then costs one pass over the index's filters, where each of its commits would have cost one.
class OrderSweep
{
public:
    /// Loads the sweep's stored progress. Use the object within one transaction.
    explicit OrderSweep(Database &database);

    /// Estimates how many payments are still to be swept.
    std::int64_t left() const;
    /// Sweeps about `entries` more index entries, and returns in ascending order the records of those payments that
    /// share an order. Call it inside a write transaction.
    std::vector<RecordNo> advance(std::int64_t entries);

private:
    Database &m_database;
    /// The sweep under way covers the records after m_sweptThrough, up to and including m_sweepingThrough.
    RecordNo m_sweptThrough = 0;
    RecordNo m_sweepingThrough = 0;
    /// The sweep goes in order of hash, and resumes at the hashes with these top 16 bits.
    std::int64_t m_position = 0;
};

} // namespace fenhao
