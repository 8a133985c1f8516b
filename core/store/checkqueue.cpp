#include "core/store/checkqueue.h"

#include "core/store/database.h"

namespace fenhao {

void CheckQueue::add(RecordNo record)
{
    m_database.run("INSERT OR IGNORE INTO checks VALUES (?)", record);
}

std::vector<RecordNo> CheckQueue::take(int limit)
{
    std::vector<RecordNo> records = m_database.all(
        +[](Statement &row) { return row.take<RecordNo>(); }, "SELECT record FROM checks ORDER BY 1 LIMIT ?", limit);
    if (!records.empty())
        m_database.run("DELETE FROM checks WHERE record <= ?", records.back());
    return records;
}

std::int64_t CheckQueue::size()
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM checks");
}

} // namespace fenhao
