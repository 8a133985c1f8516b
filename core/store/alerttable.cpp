#include "core/store/alerttable.h"

#include "core/store/database.h"

namespace fenhao {
namespace {

Alert readAlert(Statement &row)
{
    Alert alert;
    row.read(alert.id, alert.kind, alert.channel, alert.side, alert.feed, alert.raisedAt, alert.day, alert.count);
    return alert;
}

} // namespace

std::int64_t AlertTable::raise(const Alert &alert)
{
    m_database.run("INSERT INTO alerts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL)", alert.kind, alert.channel, alert.side,
                   alert.feed, alert.raisedAt, alert.day, alert.count);
    return m_database.lastInsertId();
}

void AlertTable::clear(std::int64_t id, Instant now)
{
    m_database.run("UPDATE alerts SET cleared_ms = ? WHERE id = ? AND cleared_ms IS NULL", now, id);
}

std::vector<Alert> AlertTable::standing()
{
    return m_database.all(readAlert, "SELECT * FROM alerts WHERE cleared_ms IS NULL ORDER BY id");
}

} // namespace fenhao
