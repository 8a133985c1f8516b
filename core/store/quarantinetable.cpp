#include "core/store/quarantinetable.h"

#include "core/store/selection.h"

namespace fenhao {
namespace {

QuarantineRow readRow(Statement &in)
{
    QuarantineRow row;
    Rejection &why = row.rejection;
    in.read(row.record, row.feed, row.location, row.line, row.receivedAt, why.channel, why.paymentNo, why.flaw,
            why.field, why.excerpt, row.raw);
    return row;
}

} // namespace

void QuarantineTable::add(const QuarantineRow &row)
{
    const Rejection &why = row.rejection;
    m_database.run("INSERT INTO quarantine VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row.record, row.feed,
                   row.location, row.line, row.receivedAt, why.channel, why.paymentNo, why.flaw, why.field, why.excerpt,
                   Blob{row.raw});
}

std::optional<QuarantineRow> QuarantineTable::find(RecordNo record)
{
    return m_database.first(readRow, "SELECT * FROM quarantine WHERE id = ?", record);
}

std::vector<QuarantineRow> QuarantineTable::forPayment(std::string_view paymentNo)
{
    return m_database.all(readRow, "SELECT * FROM quarantine WHERE payment_no = ? AND payment_no <> '' LIMIT 100",
                          paymentNo);
}

std::int64_t QuarantineTable::size()
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM quarantine");
}

Page<QuarantineRow> QuarantineTable::page(const QuarantineFilter &filter, const PageRequest &request)
{
    Selection selection("quarantine");
    // A record too broken to name its channel could be any channel's.
    if (!filter.channel.empty())
        selection.where("channel IN (?, '')", filter.channel);
    if (!filter.feed.empty())
        selection.where("feed = ?", filter.feed);
    selection.containing(filter.text, {"payment_no", "CAST(raw AS TEXT)"});
    return selection.page(m_database,
                          "id, feed, location, line, received_ms, channel, payment_no, flaw, field, excerpt, ''",
                          readRow, "id", request);
}

} // namespace fenhao
