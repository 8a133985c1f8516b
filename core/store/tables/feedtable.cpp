#include "core/store/tables/feedtable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

FeedRow FeedTable::read(const std::string &name)
{
    FeedRow feed;
    feed.name = name;
    SqlStatement row = m_database.query(
        "SELECT paused, position, state, error, unread_bytes, read_ms, reached_ms, "
        "unread_records, last_error, failed_ms, records, duplicates, quarantined FROM feeds WHERE name = ?",
        name);
    if (row.next()) {
        FeedStatus &status = feed.status;
        row.read(feed.paused, status.position, status.state, status.error, status.unreadBytes, status.readAt,
                 status.reached, status.unreadRecords, status.lastError, status.failedAt, feed.counts.records,
                 feed.counts.duplicates, feed.counts.quarantined);
    }
    return feed;
}

std::vector<std::string> FeedTable::pausedNames()
{
    return m_database.all(
        +[](SqlStatement &row) { return row.take<std::string>(); }, "SELECT name FROM feeds WHERE paused");
}

void FeedTable::save(const std::string &name, const FeedStatus &status)
{
    m_database.run("INSERT OR IGNORE INTO feeds (name) VALUES (?)", name);
    m_database.run(
        "UPDATE feeds SET position = ?, state = ?, error = ?, unread_bytes = ?, read_ms = ?, reached_ms = ?, "
        "unread_records = ?, last_error = ?, failed_ms = ? WHERE name = ?",
        status.position, status.state, status.error, status.unreadBytes, status.readAt, status.reached,
        status.unreadRecords, status.lastError, status.failedAt, name);
}

void FeedTable::count(const std::string &name, const RecordCounts &added)
{
    m_database.assertInTransaction();
    m_database.run("INSERT OR IGNORE INTO feeds (name) VALUES (?)", name);
    m_database.run("UPDATE feeds SET records = records + ?, duplicates = duplicates + ?, quarantined = quarantined + ? "
                   "WHERE name = ?",
                   added.records, added.duplicates, added.quarantined, name);
}

void FeedTable::setPaused(const std::string &name, bool paused)
{
    m_database.run("INSERT INTO feeds (name, paused) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET paused = ?2", name,
                   paused);
}

} // namespace fenhao
