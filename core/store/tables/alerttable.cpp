#include "core/store/tables/alerttable.h"

#include "core/base/logging.h"
#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

Alert readAlert(SqlStatement &row)
{
    Alert alert;
    row.read(alert.id, alert.kind, alert.channel, alert.side, alert.feed, alert.raisedAt, alert.day, alert.count,
             alert.detail, alert.hidden);
    return alert;
}

/// Returns the name under which `alerts_told` counts a webhook's posts. In those rows, `alert` holds a time and
/// `cleared` the number of posts made then.
std::string postsNameOf(const std::string &webhook)
{
    return "posts " + webhook;
}

} // namespace

std::int64_t AlertTable::raise(const Alert &alert)
{
    m_database.run("INSERT INTO alerts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, NULL)", alert.kind, alert.channel,
                   alert.side, alert.feed, alert.raisedAt, alert.day, alert.count, alert.detail);
    qCInfo(logAlerts) << "alert" << m_database.lastInsertId() << "is raised:" << nameOf(alert.kind).data();
    return m_database.lastInsertId();
}

void AlertTable::restate(std::int64_t id, std::int64_t count, const QString &detail)
{
    m_database.run("UPDATE alerts SET count = ?, detail = ? WHERE id = ?", count, detail, id);
}

void AlertTable::hide(std::int64_t id)
{
    m_database.run("UPDATE alerts SET hidden = 1 WHERE id = ?", id);
}

void AlertTable::clear(std::int64_t id, Instant now)
{
    qCInfo(logAlerts) << "alert" << id << "is cleared";
    m_database.run("UPDATE alerts SET cleared_ms = ? WHERE id = ? AND cleared_ms IS NULL", now, id);
}

std::vector<Alert> AlertTable::standing()
{
    return m_database.all(readAlert, "SELECT * FROM alerts WHERE cleared_ms IS NULL ORDER BY id");
}

std::optional<Alert> AlertTable::find(const Alert &subject)
{
    for (const Alert &alert : standing()) {
        if (alert.isAbout(subject))
            return alert;
    }
    return std::nullopt;
}

std::vector<AlertNews> AlertTable::newsFor(const std::string &webhook, Instant since)
{
    std::vector<AlertNews> news;
    SqlStatement rows = m_database.query(
        "SELECT alerts.*, told.cleared IS NULL FROM alerts LEFT JOIN alerts_told told ON webhook = ? AND alert = id "
        "WHERE iif(told.cleared IS NULL, coalesce(cleared_ms > ?, 1), NOT told.cleared AND cleared_ms IS NOT NULL) "
        "ORDER BY id",
        webhook, since);
    while (rows.next()) {
        const Alert alert = readAlert(rows);
        const auto clearedAt = rows.take<std::optional<Instant>>();
        if (rows.take<bool>())
            news.push_back({alert});
        if (clearedAt)
            news.push_back({alert, clearedAt});
    }
    return news;
}

void AlertTable::markTold(const std::string &webhook, const AlertNews &news)
{
    m_database.run("INSERT OR REPLACE INTO alerts_told VALUES (?, ?, ?)", webhook, news.alert.id,
                   news.clearedAt.has_value());
}

std::int64_t AlertTable::postsWithin(const std::string &webhook, Duration window, Instant now)
{
    return m_database.value<std::int64_t>(
        "SELECT coalesce(sum(cleared), 0) FROM alerts_told WHERE webhook = ? AND alert BETWEEN ? AND ?",
        postsNameOf(webhook), now - window, now + window);
}

void AlertTable::notePost(const std::string &webhook, Duration window, Instant now)
{
    m_database.run("DELETE FROM alerts_told WHERE webhook = ? AND alert NOT BETWEEN ? AND ?", postsNameOf(webhook),
                   now - window, now + window);
    m_database.run("INSERT INTO alerts_told VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET cleared = cleared + 1",
                   postsNameOf(webhook), now);
}

} // namespace fenhao
