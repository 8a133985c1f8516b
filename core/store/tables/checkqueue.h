#pragma once

#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Records whose payment has yet to be held against its refunds and its order's other payments.
class CheckQueue
{
public:
    explicit CheckQueue(Database &database)
        : m_database(database)
    {}

    void add(RecordNo record);
    /// It is passed over until releaseHeld().
    void hold(RecordNo record);
    void releaseHeld();

    /// Adds some of the payments that share an order. Returns whether there may be more.
    bool sweepOrders();

    /// Removes and returns the earliest.
    std::vector<RecordNo> take(int limit);
    /// With the payments that sweepOrders() has yet to come to.
    std::int64_t size();

private:
    Database &m_database;
};

} // namespace fenhao
