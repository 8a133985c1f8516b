#include "core/store/indexrun.h"

#include "core/store/database.h"

#include <QtEndian>

#include <bit>
#include <numeric>

namespace fenhao {
namespace {

// An entry is 12 little-endian bytes: the hash with the record number's top 8 bits below it, then its low 32 bits.
constexpr std::size_t kEntryBytes = 12;
constexpr std::uint64_t kEntriesPerPage = 160;
constexpr int kRunShift = 30;

void encode(const IndexEntry &entry, char *out)
{
    const auto record = static_cast<quint64>(entry.record);
    qToLittleEndian<quint64>(entry.hash | (record >> 32U), out);
    qToLittleEndian<quint32>(static_cast<quint32>(record), out + 8);
}

template <typename Visit>
void decode(Blob page, Visit visit)
{
    for (std::size_t at = 0; at + kEntryBytes <= page.bytes.size(); at += kEntryBytes) {
        const auto head = qFromLittleEndian<quint64>(&page.bytes[at]);
        const quint64 record = ((head & ~kWholeHash) << 32U) | qFromLittleEndian<quint32>(&page.bytes[at + 8]);
        visit(IndexEntry{head & kWholeHash, static_cast<RecordNo>(record)});
    }
}

std::int64_t pageId(std::int64_t run, std::int64_t page)
{
    return (run << kRunShift) + page;
}

IndexRun readRun(Statement &row)
{
    IndexRun run;
    row.read(run.id, run.entries, run.pageBits);
    return run;
}

constexpr std::string_view kSelectRuns =
    "SELECT id, entries, page_bits FROM index_runs WHERE index_name = ? AND complete = ? ORDER BY entries";

} // namespace

std::vector<IndexRun> IndexRun::all(Database &database, IndexName index)
{
    return database.all(readRun, kSelectRuns, index, true);
}

void IndexRun::dropIncomplete(Database &database, IndexName index)
{
    for (const IndexRun &run : database.all(readRun, kSelectRuns, index, false))
        run.drop(database);
}

IndexRun IndexRun::begin(Database &database, IndexName index, std::int64_t entries)
{
    const auto pageBits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(entries) / kEntriesPerPage));
    database.run("INSERT INTO index_runs VALUES (NULL, ?, ?, ?, 0)", index, entries, pageBits);
    return {database.lastInsertId(), entries, pageBits, std::nullopt};
}

void IndexRun::writeSlice(Database &database, int sliceBits, std::int64_t slice,
                          std::span<const IndexEntry> sliceEntries)
{
    const std::int64_t firstPage = slice << (pageBits - sliceBits);
    const auto slotOf = [&](const IndexEntry &entry) {
        return static_cast<std::size_t>(pageOf(entry.hash) - firstPage);
    };

    // A counting sort by page: each cursor starts at its page's first byte and ends after its last.
    std::vector<std::size_t> cursors(std::size_t{1} << (pageBits - sliceBits));
    for (const IndexEntry &entry : sliceEntries)
        cursors.at(slotOf(entry)) += kEntryBytes;
    std::exclusive_scan(cursors.begin(), cursors.end(), cursors.begin(), std::size_t{0});
    std::string bytes(sliceEntries.size() * kEntryBytes, '\0');
    for (const IndexEntry &entry : sliceEntries) {
        std::size_t &cursor = cursors[slotOf(entry)];
        encode(entry, &bytes[cursor]);
        cursor += kEntryBytes;
        if (filter)
            filter->add(entry.hash);
    }

    std::int64_t page = firstPage;
    std::size_t start = 0;
    for (const std::size_t end : cursors) {
        database.run("INSERT INTO index_pages VALUES (?, ?)", pageId(id, page++),
                     Blob{std::string_view(bytes).substr(start, end - start)});
        start = end;
    }
}

void IndexRun::complete(Database &database) const
{
    database.run("UPDATE index_runs SET complete = 1 WHERE id = ?", id);
    if (filter)
        database.run("INSERT INTO index_filters VALUES (?, ?)", id, Blob{filter->bits()});
}

void IndexRun::drop(Database &database) const
{
    database.run("DELETE FROM index_pages WHERE id >= ? AND id < ?", pageId(id, 0), pageId(id + 1, 0));
    database.run("DELETE FROM index_filters WHERE run = ?", id);
    database.run("DELETE FROM index_runs WHERE id = ?", id);
}

void IndexRun::loadFilter(Database &database)
{
    if (Statement row = database.query("SELECT bits FROM index_filters WHERE run = ?", id); row.next())
        filter = BloomFilter::fromBits(row.take<Blob>().bytes);
}

void IndexRun::readSlice(Database &database, int sliceBits, std::int64_t slice, std::vector<IndexEntry> &out) const
{
    const int shift = pageBits - sliceBits;
    Statement pages = database.query("SELECT entries FROM index_pages WHERE id >= ? AND id < ?",
                                     pageId(id, slice << shift), pageId(id, (slice + 1) << shift));
    while (pages.next())
        decode(pages.take<Blob>(), [&out](const IndexEntry &entry) { out.push_back(entry); });
}

void IndexRun::find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const
{
    Statement page = database.query("SELECT entries FROM index_pages WHERE id = ?", pageId(id, pageOf(hash)));
    if (!page.next())
        database.refuse(Database::tr("a page of index run %1 is missing").arg(id));
    decode(page.take<Blob>(), [&](const IndexEntry &entry) {
        if (((entry.hash ^ hash) & mask) == 0)
            out.push_back(entry.record);
    });
}

} // namespace fenhao
