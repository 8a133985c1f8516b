#pragma once

#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Finds the payments that share an order, by comparing what the index of orders has gained with all of it. A whole
/// backlog then costs one pass over the index's filters, where each of its commits would have cost one.
class OrderSweep
{
public:
    /// Inside a transaction.
    explicit OrderSweep(Database &database);

    /// About how many payments it has yet to come to.
    std::int64_t left() const;
    /// Goes about `entries` further, and returns the records of the payments that it found, in order.
    /// Inside a write transaction.
    std::vector<RecordNo> advance(std::int64_t entries);

private:
    Database &m_database;
    /// The sweep under way is of the records after the first of these and up to the second.
    RecordNo m_sweptThrough = 0;
    RecordNo m_sweepingThrough = 0;
    /// It goes in the order of hashes, and has come to those with these top bits.
    std::int64_t m_position = 0;
};

} // namespace fenhao
