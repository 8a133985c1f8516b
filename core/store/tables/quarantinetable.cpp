#include "core/store/tables/quarantinetable.h"

#include "core/store/sqlite/selection.h"

namespace fenhao {
namespace {

QuarantineRow readQuarantined(SqlStatement &in)
{
    QuarantineRow row;
    Rejection &why = row.rejection;
    in.read(row.record, row.feed, row.location, row.line, row.receivedAt, why.channel, why.paymentNo, why.flaw,
            why.field, why.excerpt, row.importId, row.state, row.note, row.raw);
    return row;
}

Selection selectionOf(const QuarantineFilter &filter)
{
    Selection selection("quarantine");
    // A record too broken to name its channel could be any channel's.
    if (!filter.channel.empty())
        selection.where("channel IN (?, '')", filter.channel);
    if (!filter.feed.empty())
        selection.where("feed = ?", filter.feed);
    if (filter.record)
        selection.where("id = ?", *filter.record);
    selection.whereIn("state", filter.states);
    if (filter.importId)
        selection.where("import_id = ?", *filter.importId);
    selection.containing(filter.text, {"payment_no", "location", filter.inRaw ? "CAST(raw AS TEXT)" : "feed"});
    return selection;
}

SortColumn quarantineOrder(SortKey key)
{
    switch (key) {
    case SortKey::Source: return SortColumn::text("iif(import_id = 0, feed, location)");
    case SortKey::Line: return {"line"};
    case SortKey::Number: return SortColumn::text("payment_no");
    case SortKey::Verdict: return SortColumn::text("(flaw || ' ' || coalesce(field, ''))");
    default: return {"id"};
    }
}

} // namespace

void QuarantineTable::save(const QuarantineRow &row)
{
    const Rejection &why = row.rejection;
    m_database.run("REPLACE INTO quarantine VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row.record, row.feed,
                   row.location, row.line, row.receivedAt, why.channel, why.paymentNo, why.flaw, why.field, why.excerpt,
                   row.importId, row.state, row.note, Blob{row.raw});
}

std::optional<QuarantineRow> QuarantineTable::find(RecordNo record)
{
    return m_database.first(readQuarantined, "SELECT * FROM quarantine WHERE id = ?", record);
}

std::vector<QuarantineRow> QuarantineTable::forPayment(std::string_view paymentNo)
{
    return m_database.all(readQuarantined,
                          "SELECT * FROM quarantine INDEXED BY quarantine_by_number "
                          "WHERE payment_no = ? AND payment_no <> '' AND state = 'open' LIMIT 100",
                          paymentNo);
}

std::int64_t QuarantineTable::count(const QuarantineFilter &filter)
{
    return selectionOf(filter).count(m_database);
}

std::int64_t QuarantineTable::retriedOf(std::int64_t importId)
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM quarantine WHERE state = 'retried' AND import_id = ?",
                                          importId);
}

bool QuarantineTable::mayHide(std::int64_t importId, std::string_view paymentNo)
{
    return m_database.value<bool>("SELECT 1 FROM quarantine WHERE import_id = ? AND state IN ('open', 'dismissed') "
                                  "AND (payment_no IN (?, '') OR field = 'payment_no' OR flaw = ?)",
                                  importId, paymentNo, Flaw::WrongCellCount);
}

std::set<RecordNo> QuarantineTable::turnedAway()
{
    std::set<RecordNo> records;
    for (SqlStatement rows = m_database.query("SELECT id FROM quarantine WHERE flaw IN (?, ?)", Flaw::ArchiveAway,
                                              Flaw::TooManyChannels);
         rows.next();)
        records.insert(rows.take<RecordNo>());
    return records;
}

void QuarantineTable::forEach(const QuarantineFilter &filter, const std::function<void(const QuarantineRow &)> &visit)
{
    for (SqlStatement rows = selectionOf(filter).select(m_database, "*", " ORDER BY id"); rows.next();)
        visit(readQuarantined(rows));
}

std::vector<RecordNo> QuarantineTable::records(const QuarantineFilter &filter, RecordNo after, int limit)
{
    std::vector<RecordNo> records;
    for (SqlStatement rows =
             selectionOf(filter).select(m_database, "id", " AND id > ? ORDER BY id LIMIT ?", after, limit);
         rows.next();)
        records.push_back(rows.take<RecordNo>());
    return records;
}

Page<QuarantineRow> QuarantineTable::page(const QuarantineFilter &filter, const PageRequest &request)
{
    return selectionOf(filter).page(
        m_database,
        "id, feed, location, line, received_ms, channel, payment_no, flaw, field, excerpt, import_id, state, note, ''",
        readQuarantined, quarantineOrder(request.sort.key), request);
}

} // namespace fenhao
