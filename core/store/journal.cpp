#include "core/store/journal.h"

#include "core/store/database.h"
#include "core/store/origincolumns.h"

#include <xxhash.h>

namespace fenhao {
namespace {

// A few minutes of a busy day, which is what filing a bill in order of time comes back to.
constexpr std::size_t kRecentBytes = std::size_t{32} * 1024 * 1024;

// Seeded with the place, so that a block that was moved fails too.
std::int64_t checksumOf(RecordNo firstRecord, std::string_view data)
{
    return static_cast<std::int64_t>(
        XXH3_64bits_withSeed(data.data(), data.size(), static_cast<std::uint64_t>(firstRecord)));
}

RecordNo readRecordNo(Statement &row)
{
    return row.take<RecordNo>();
}

} // namespace

void Journal::append(RecordNo firstRecord, const JournalBlock &block)
{
    Statement insert = m_database.query(
        "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", firstRecord, block.records);
    bindOrigin(m_database, insert, block.origin);
    insert.bind(block.earliest, block.latest, block.firstLine, checksumOf(firstRecord, block.data), Blob{block.data});
    insert.next();
}

RecordNo Journal::end()
{
    return m_database.value<RecordNo>("SELECT first_record + records - 1 FROM journal ORDER BY first_record DESC");
}

std::vector<RecordNo> Journal::streamedBetween(Instant from, Instant to)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_time "
                          "WHERE import_id = 0 AND latest_ms >= ? AND earliest_ms <= ? ORDER BY 1",
                          from, to);
}

std::vector<RecordNo> Journal::between(Instant from, Instant to)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_time "
                          "WHERE latest_ms >= ? AND earliest_ms <= ? ORDER BY 1",
                          from, to);
}

std::int64_t Journal::streamedAround(Instant from, Instant to)
{
    // A block's records are taken to lie evenly over its times. One that reaches hours further is too thin to count.
    return m_database.value<std::int64_t>(
        "SELECT coalesce(sum(records * (min(latest_ms, ?2) - max(earliest_ms, ?1) + 1) / (latest_ms - earliest_ms + "
        "1)), 0) "
        "FROM journal WHERE import_id = 0 AND latest_ms BETWEEN ?1 AND ?3 AND earliest_ms <= ?2",
        from, to, to + std::chrono::hours(3));
}

std::vector<RecordNo> Journal::imported(std::int64_t importId)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_time WHERE import_id = ? ORDER BY 1",
                          importId);
}

bool Journal::hasStreamedBefore(Instant instant)
{
    return m_database.value<bool>("SELECT 1 FROM journal WHERE import_id = 0 AND earliest_ms < ?", instant);
}

std::shared_ptr<const OpenBlock> Journal::blockOf(RecordNo record)
{
    if (const auto after = m_recent.upper_bound(record);
        after != m_recent.begin() && std::prev(after)->second->holds(record))
        return std::prev(after)->second;

    Statement row =
        m_database.query("SELECT * FROM journal WHERE first_record <= ? ORDER BY first_record DESC", record);
    RecordNo firstRecord = 0;
    JournalBlock block;
    std::int64_t checksum = 0;
    if (row.next()) {
        row.read(firstRecord, block.records);
        block.origin = takeOrigin(m_database, row);
        row.read(block.earliest, block.latest, block.firstLine, checksum, block.data);
    }
    if (record >= firstRecord + block.records)
        m_database.refuse(Database::tr("record %1 is missing from the journal").arg(record));

    auto opened = checksum == checksumOf(firstRecord, block.data) ? m_reader.open(firstRecord, block) : nullptr;
    if (!opened) {
        m_database.refuse(Database::tr("the journal block with records %1 to %2 is damaged")
                              .arg(firstRecord)
                              .arg(firstRecord + block.records - 1));
    }
    remember(opened);
    return opened;
}

void Journal::remember(const std::shared_ptr<const OpenBlock> &block)
{
    const auto weightOf = [](const OpenBlock &own) { return std::max<std::size_t>(own.plain.size(), 4096); };
    m_recentBytes += weightOf(*block);
    m_recentOrder.push_back(m_recent.emplace(block->firstRecord, block).first);
    for (; m_recentBytes > kRecentBytes; m_recentOrder.pop_front()) {
        m_recentBytes -= weightOf(*m_recentOrder.front()->second);
        m_recent.erase(m_recentOrder.front());
    }
}

} // namespace fenhao
