#pragma once

#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// The queue of checks across keys: records whose payment has yet to be compared with its refunds and with its order's
/// other payments.
class CheckQueue
{
public:
    explicit CheckQueue(Database &database)
        : m_database(database)
    {}

    void add(RecordNo record);
    void remove(RecordNo record);
    /// Queues a record that take() skips until releaseHeld() is called.
    void hold(RecordNo record);
    void releaseHeld();

    /// Adds some of the payments that share an order. Returns whether there may be more.
    bool sweepOrders();

    /// Removes and returns up to `limit` records that are not held, lowest number first.
    std::vector<RecordNo> take(int limit);
    /// Counts the queued records, plus an estimate of the payments that sweepOrders() has yet to reach.
    std::int64_t size();

private:
    Database &m_database;
};

} // namespace fenhao
