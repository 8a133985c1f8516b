#include "core/store/tables/checkqueue.h"

#include "core/store/index/ordersweep.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

void CheckQueue::add(RecordNo record)
{
    m_database.run("REPLACE INTO checks VALUES (?, 0)", record);
}

void CheckQueue::remove(RecordNo record)
{
    m_database.run("DELETE FROM checks WHERE record = ?", record);
}

void CheckQueue::hold(RecordNo record)
{
    m_database.run("REPLACE INTO checks VALUES (?, 1)", record);
}

void CheckQueue::releaseHeld()
{
    m_database.run("UPDATE checks SET held = 0 WHERE held = 1");
}

bool CheckQueue::sweepOrders()
{
    constexpr std::int64_t kEntriesPerStep = 250'000;
    OrderSweep sweep(m_database);
    for (const RecordNo record : sweep.advance(kEntriesPerStep))
        add(record);
    return sweep.left() > 0;
}

std::vector<RecordNo> CheckQueue::take(int limit)
{
    std::vector<RecordNo> records = m_database.all(
        +[](SqlStatement &row) { return row.take<RecordNo>(); },
        "SELECT record FROM checks WHERE held = 0 ORDER BY 1 LIMIT ?", limit);
    if (!records.empty())
        m_database.run("DELETE FROM checks WHERE record <= ? AND held = 0", records.back());
    return records;
}

std::int64_t CheckQueue::size()
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM checks") + OrderSweep(m_database).left();
}

} // namespace fenhao
