#include "core/store/tables/retirementtable.h"

#include "core/store/records/spanblob.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

Retirement readRetirement(SqlStatement &in)
{
    Retirement row;
    in.read(row.archive, row.done, row.until, row.runs, row.seenRun);
    return row;
}

IndexHash readHash(SqlStatement &in)
{
    return in.take<IndexHash>();
}

} // namespace

std::vector<Retirement> RetirementTable::all()
{
    return m_database.all(readRetirement, "SELECT * FROM retirements ORDER BY seen_run DESC, archive DESC");
}

void RetirementTable::save(const Retirement &retirement)
{
    m_database.run("REPLACE INTO retirements VALUES (?, ?, ?, ?, ?)", retirement.archive, retirement.done,
                   retirement.until, retirement.runs, retirement.seenRun);
}

void RetirementTable::remove(const Retirement &retirement)
{
    m_database.run("DELETE FROM retirements WHERE archive = ?", retirement.archive);
}

std::vector<IndexHash> RetirementTable::outliers()
{
    std::vector<IndexHash> hashes = m_database.all(readHash, "SELECT hash FROM retired_outliers");
    std::ranges::sort(hashes); // SQLite takes them for signed.
    return hashes;
}

void RetirementTable::addOutlier(IndexHash hash)
{
    m_database.run("REPLACE INTO retired_outliers VALUES (?)", hash);
}

std::optional<SpanBits> RetirementTable::bridgedIn(std::int64_t span)
{
    return m_database.first(takeSpanBits, "SELECT bits FROM bridged_records WHERE span = ?", span);
}

RecordSet RetirementTable::bridged()
{
    RecordSet records;
    for (SqlStatement rows = m_database.query("SELECT span, bits FROM bridged_records"); rows.next();) {
        const auto span = rows.take<std::int64_t>();
        records.insert(span, takeSpanBits(rows));
    }
    return records;
}

void RetirementTable::addBridged(const RecordSet &records)
{
    for (const auto &[span, more] : records.spans()) {
        SpanBits bits = bridgedIn(span).value_or(SpanBits());
        bits.insert(more);
        m_database.run("REPLACE INTO bridged_records VALUES (?, ?)", span, blobOf(bits));
    }
}

void RetirementTable::suspectSplit(IndexHash hash)
{
    m_database.run("REPLACE INTO reunions SELECT ?, ? FROM retirements LIMIT 1", Reunion::Unchecked, hash);
}

void RetirementTable::queue(Reunion state, IndexHash hash)
{
    m_database.run("REPLACE INTO reunions VALUES (?, ?)", state, hash);
}

bool RetirementTable::hasReunions(Reunion state)
{
    return m_database.value<bool>("SELECT 1 FROM reunions WHERE state = ?", state);
}

std::vector<IndexHash> RetirementTable::take(Reunion state, int most)
{
    std::vector<IndexHash> hashes =
        m_database.all(readHash, "SELECT hash FROM reunions WHERE state = ? ORDER BY hash LIMIT ?", state, most);
    if (!hashes.empty())
        m_database.run("DELETE FROM reunions WHERE state = ? AND hash <= ?", state, hashes.back());
    return hashes;
}

void RetirementTable::releaseHeld()
{
    m_database.run("UPDATE OR REPLACE reunions SET state = ? WHERE state = ?", Reunion::Unchecked, Reunion::Held);
}

RecordSet RetirementTable::indexedRepeats()
{
    RecordSet records;
    for (SqlStatement rows = m_database.query("SELECT record FROM indexed_repeats"); rows.next();)
        records.insert(rows.take<RecordNo>());
    return records;
}

void RetirementTable::addIndexedRepeat(RecordNo record)
{
    m_database.run("INSERT INTO indexed_repeats VALUES (?)", record);
}

} // namespace fenhao
