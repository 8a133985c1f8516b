#include "core/store/records/recordlog.h"

#include "core/base/assertion.h"
#include "core/base/sha256.h"
#include "core/store/records/origincolumns.h"
#include "core/store/sqlite/database.h"
#include "core/store/tables/withdrawaltable.h"

#include <limits>

namespace fenhao {
namespace {

// The cache of recently read blocks holds a few minutes of a busy day. A bill is filed in order of time, so its lookups
// stay within such a stretch.
constexpr std::size_t kRecentBytes = std::size_t{32} * 1024 * 1024;

struct StoredBlock
{
    RecordNo firstRecord = 0;
    RecordBlock block;
    std::string link;
    std::optional<std::int64_t> archive;
};

/// Reads every column of a `journal` row except the data, which is the next one.
StoredBlock takeBlock(Database &database, SqlStatement &row)
{
    StoredBlock stored;
    RecordBlock &block = stored.block;
    row.read(stored.firstRecord, block.records);
    block.origin = takeOrigin(database, row);
    row.read(block.earliest, block.latest, block.firstLine, block.digest, stored.link, stored.archive);
    return stored;
}

std::string linkOf(std::string_view previous, RecordNo firstRecord, const RecordBlock &block)
{
    const auto time = [](std::optional<Instant> instant) { return instant ? std::to_string(toMillis(*instant)) : ""; };
    const Origin &origin = block.origin;
    return Sha256::ofParts({previous, std::to_string(firstRecord), std::to_string(block.records), nameOf(origin.kind),
                            origin.feed, origin.location.toStdString(), time(origin.receivedAt),
                            std::to_string(origin.configVersion), origin.side ? nameOf(*origin.side) : "",
                            origin.channel, origin.layout, std::to_string(origin.importId), origin.backlog ? "1" : "0",
                            time(block.earliest), time(block.latest), std::to_string(block.firstLine), block.digest});
}

void insert(Database &database, RecordNo firstRecord, const RecordBlock &block, const std::string &link,
            std::optional<std::int64_t> archive)
{
    SqlStatement row =
        database.query("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       firstRecord, block.records);
    bindOrigin(database, row, block.origin);
    row.bind(block.earliest, block.latest, block.firstLine, block.digest, link, archive, Blob{block.data});
    row.next();
}

constexpr std::string_view kSelectBlock = "SELECT * FROM journal WHERE first_record <= ? ORDER BY first_record DESC";

StoredBlock takeBlockOf(Database &database, SqlStatement &row, RecordNo record)
{
    StoredBlock stored = row.next() ? takeBlock(database, row) : StoredBlock();
    if (record >= stored.firstRecord + stored.block.records)
        database.refuse(Database::tr("record %1 is missing from the journal").arg(record));
    return stored;
}

QString damageTo(RecordNo firstRecord, std::int64_t records)
{
    return Database::tr("the journal block with records %1 to %2 is damaged")
        .arg(firstRecord)
        .arg(firstRecord + records - 1);
}

RecordNo readRecordNo(SqlStatement &row)
{
    return row.take<RecordNo>();
}

} // namespace

/// A cached block: `whole` if it had to be decoded in full, and otherwise `deltas`, which decodes a record on demand.
struct RecordLog::Recent
{
    RecordNo firstRecord = 0;
    std::int64_t records = 0;
    Origin origin;
    std::optional<DeltaBlock> deltas;
    std::shared_ptr<const OpenBlock> whole{};

    std::size_t weight() const
    {
        return std::max<std::size_t>(whole ? whole->plain.size() : deltas->bytesInMemory(), 4096);
    }
};

void RecordLog::append(RecordNo firstRecord, const RecordBlock &block)
{
    m_database.assertInTransaction();
    assertThat(firstRecord > end(), "the record log only grows");
    const auto previous = m_database.value<std::string>("SELECT link FROM journal ORDER BY first_record DESC");
    insert(m_database, firstRecord, block, linkOf(previous, firstRecord, block), std::nullopt);
}

RecordNo RecordLog::end()
{
    return m_database.value<RecordNo>("SELECT first_record + records - 1 FROM journal ORDER BY first_record DESC");
}

std::vector<RecordNo> RecordLog::streamedBetween(Instant from, Instant to)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_time "
                          "WHERE import_id = 0 AND latest_ms >= ? AND earliest_ms <= ? ORDER BY 1",
                          from, to);
}

std::vector<RecordNo> RecordLog::between(Instant from, Instant to)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_end "
                          "WHERE latest_ms >= ? AND earliest_ms <= ? ORDER BY 1",
                          from, to);
}

std::int64_t RecordLog::streamedAround(Instant from, Instant to)
{
    // A block's records are taken to lie evenly over its times. One that reaches hours further is too thin to count.
    return m_database.value<std::int64_t>(
        "SELECT coalesce(sum(records * (min(latest_ms, ?2) - max(earliest_ms, ?1) + 1) / (latest_ms - earliest_ms + "
        "1)), 0) "
        "FROM journal WHERE import_id = 0 AND latest_ms BETWEEN ?1 AND ?3 AND earliest_ms <= ?2",
        from, to, to + std::chrono::hours(3));
}

std::vector<RecordNo> RecordLog::imported(std::int64_t importId)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal INDEXED BY journal_by_time WHERE import_id = ? ORDER BY 1",
                          importId);
}

std::vector<RecordNo> RecordLog::receivedFrom(const std::string &feed, std::optional<Instant> from,
                                              std::optional<Instant> to, RecordRanges::Range among)
{
    return m_database.all(readRecordNo,
                          "SELECT first_record FROM journal NOT INDEXED WHERE first_record BETWEEN ? AND ? AND "
                          "import_id = 0 AND feed = ? AND received_ms BETWEEN ? AND ? AND archive IS NULL ORDER BY 1",
                          among.first, among.last, feed, from.value_or(Instant::min()), to.value_or(Instant::max()));
}

std::vector<std::pair<Instant, RecordNo>> RecordLog::latestBetween(Instant from, Instant to, RecordNo after)
{
    std::vector<std::pair<Instant, RecordNo>> blocks;
    const std::string sql = std::string("SELECT latest_ms, first_record FROM journal ") +
                            (after == 0 ? "INDEXED BY journal_by_end" : "NOT INDEXED") +
                            " WHERE latest_ms >= ? AND earliest_ms <= ? AND first_record > ?";
    for (SqlStatement rows = m_database.query(sql, from, to, after); rows.next();) {
        auto &[latest, first] = blocks.emplace_back();
        rows.read(latest, first);
    }
    return blocks;
}

std::vector<RecordNo> RecordLog::blocks(bool withArchived)
{
    return m_database.all(readRecordNo, "SELECT first_record FROM journal WHERE ? OR archive IS NULL ORDER BY 1",
                          withArchived);
}

std::shared_ptr<const RecordRanges> RecordLog::withdrawn()
{
    WithdrawalTable withdrawals(m_database);
    if (const std::int64_t generation = withdrawals.generation(); !m_withdrawn || generation != m_withdrawnGeneration) {
        m_withdrawn = std::make_shared<RecordRanges>(withdrawals.records());
        m_withdrawnGeneration = generation;
    }
    return m_withdrawn;
}

bool RecordLog::isArchived(RecordNo firstRecord)
{
    return m_database.value<bool>("SELECT archive NOT NULL FROM journal WHERE first_record = ?", firstRecord);
}

bool RecordLog::hasStreamedBefore(Instant instant)
{
    return m_database.value<bool>("SELECT 1 FROM journal WHERE import_id = 0 AND earliest_ms < ?", instant);
}

RecordNo RecordLog::endOfArchived()
{
    if (!m_database.value<bool>("SELECT 1 FROM archives"))
        return 0;
    return m_database.value<RecordNo>(
        "SELECT first_record + records - 1 FROM journal WHERE archive NOT NULL ORDER BY first_record DESC");
}

FetchedBlock RecordLog::fetch(RecordNo record)
{
    SqlStatement row = m_database.query(kSelectBlock, record);
    StoredBlock stored = takeBlockOf(m_database, row, record);
    FetchedBlock fetched{stored.firstRecord, std::move(stored.block)};
    row.read(fetched.block.data);
    if (stored.archive)
        fetched.archived = m_archives.block(*stored.archive, stored.firstRecord);
    return fetched;
}

std::shared_ptr<const OpenBlock> RecordLog::open(const FetchedBlock &fetched, BlockReader &reader) const
{
    std::shared_ptr<const OpenBlock> opened = fetched.archived;
    if (!opened && Sha256::of(fetched.block.data) == fetched.block.digest)
        opened = reader.open(fetched.firstRecord, fetched.block);
    if (!opened || std::ssize(opened->records) != fetched.block.records)
        refuseDamaged(fetched);
    return opened;
}

void RecordLog::refuseDamaged(const FetchedBlock &fetched) const
{
    m_database.refuse(damageTo(fetched.firstRecord, fetched.block.records));
}

std::shared_ptr<const OpenBlock> RecordLog::blockOf(RecordNo record)
{
    return open(fetch(record), m_reader);
}

Origin RecordLog::originOf(RecordNo record)
{
    SqlStatement row = m_database.query(kSelectBlock, record);
    return takeBlockOf(m_database, row, record).block.origin;
}

void RecordLog::visit(RecordNo record, const std::function<void(const Origin &, const RawRecord &)> &visitor)
{
    const std::shared_ptr<const Recent> block = recent(record);
    if (block->whole) {
        visitor(block->whole->origin, block->whole->record(record));
        return;
    }
    DeltaBlock::Buffer buffer{};
    const auto raw = block->deltas->record(static_cast<std::size_t>(record - block->firstRecord), buffer);
    if (!raw)
        m_database.refuse(damageTo(block->firstRecord, block->records));
    visitor(block->origin, *raw);
}

std::shared_ptr<const RecordLog::Recent> RecordLog::recent(RecordNo record)
{
    if (const auto after = m_recent.upper_bound(record); after != m_recent.begin()) {
        if (const auto &block = std::prev(after)->second; record < block->firstRecord + block->records)
            return block;
    }

    SqlStatement row = m_database.query(kSelectBlock, record);
    StoredBlock stored = takeBlockOf(m_database, row, record);
    const auto block =
        std::make_shared<Recent>(Recent{stored.firstRecord, stored.block.records, std::move(stored.block.origin),
                                        DeltaBlock::open(row.take<Blob>().bytes, stored.block.firstLine)});
    if (!block->deltas || std::ssize(*block->deltas) != block->records)
        block->whole = blockOf(record);

    m_recentBytes += block->weight();
    m_recentOrder.push_back(m_recent.emplace(block->firstRecord, block).first);
    for (; m_recentBytes > kRecentBytes; m_recentOrder.pop_front()) {
        m_recentBytes -= m_recentOrder.front()->second->weight();
        m_recent.erase(m_recentOrder.front());
    }
    return block;
}

RecordNo RecordLog::startOf(RecordNo record)
{
    return m_database.value<RecordNo>("SELECT max(first_record) FROM journal WHERE first_record <= ?", record);
}

RecordNo RecordLog::startAfter(RecordNo record)
{
    return m_database.value<RecordNo>("SELECT min(first_record) FROM journal WHERE first_record > ?", record);
}

std::optional<QString> RecordLog::findBreak(RecordNo after)
{
    auto previous = m_database.value<std::string>(
        "SELECT link FROM journal WHERE first_record <= ? ORDER BY first_record DESC", after);
    RecordNo expected = after + 1;
    for (SqlStatement rows = m_database.query("SELECT * FROM journal WHERE first_record > ? ORDER BY first_record",
                                              after > 0 ? after : std::numeric_limits<RecordNo>::min());
         rows.next();) {
        StoredBlock stored = takeBlock(m_database, rows);
        if (stored.firstRecord != expected)
            return Database::tr("record %1 is missing from the journal").arg(expected);
        if (stored.link != linkOf(previous, stored.firstRecord, stored.block))
            return damageTo(stored.firstRecord, stored.block.records);
        expected += stored.block.records;
        previous = std::move(stored.link);
    }
    return std::nullopt;
}

void RecordLog::leaveToArchive(RecordNo firstRecord, std::int64_t archive, Instant before)
{
    // The row is deleted and inserted again without its data. An UPDATE would leave its page nearly empty, as SQLite
    // joins pages only when rows are deleted.
    std::optional<StoredBlock> stored;
    if (SqlStatement row = m_database.query(
            "DELETE FROM journal WHERE first_record = ? AND archive IS NULL AND latest_ms < ? RETURNING *", firstRecord,
            before);
        row.next())
        stored = takeBlock(m_database, row);
    if (stored)
        insert(m_database, firstRecord, stored->block, stored->link, archive);
}

} // namespace fenhao
