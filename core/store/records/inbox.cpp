#include "core/store/records/inbox.h"

#include "core/store/records/origincolumns.h"
#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

std::string selectReady(std::string_view columns)
{
    return "SELECT " + std::string(columns) +
           " FROM inbox INDEXED BY inbox_in_order WHERE import_id NOT IN (SELECT id FROM imports WHERE whole <> 1)";
}

} // namespace

void Inbox::put(const RecordBlock &block, Instant time)
{
    SqlStatement insert = m_database.query("INSERT INTO inbox VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                           time.time_since_epoch() / std::chrono::minutes(1), block.records);
    bindOrigin(m_database, insert, block.origin);
    insert.bind(block.firstLine, Blob{block.data});
    insert.next();
}

std::vector<Inbox::InboxBlock> Inbox::next(std::int64_t records, const std::set<std::int64_t> &except)
{
    static const std::string sql = selectReady("*") + " ORDER BY minute";

    constexpr std::size_t kMostBytes = std::size_t{32} * 1024 * 1024;
    std::size_t bytes = 0;
    std::vector<InboxBlock> inboxBlocks;
    for (SqlStatement rows = m_database.query(sql); records > 0 && bytes < kMostBytes && rows.next();) {
        const auto id = rows.take<std::int64_t>();
        if (except.contains(id))
            continue;
        std::int64_t minute = 0;
        RecordBlock &block = inboxBlocks.emplace_back(InboxBlock{id, {}}).block;
        rows.read(minute, block.records);
        block.origin = takeOrigin(m_database, rows);
        rows.read(block.firstLine, block.data);
        records -= block.records;
        bytes += block.data.size();
    }
    return inboxBlocks;
}

std::int64_t Inbox::readyRecords()
{
    return m_database.value<std::int64_t>(selectReady("sum(records)"));
}

bool Inbox::holds(std::int64_t importId)
{
    return m_database.value<bool>(
        "SELECT 1 FROM inbox INDEXED BY inbox_in_order WHERE import_id = ? ORDER BY minute DESC", importId);
}

void Inbox::remove(std::int64_t inboxBlockId)
{
    m_database.run("DELETE FROM inbox WHERE id = ?", inboxBlockId);
}

} // namespace fenhao
