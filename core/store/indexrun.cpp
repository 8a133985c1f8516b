#include "core/store/indexrun.h"

#include "core/store/database.h"

#include <QtEndian>

#include <bit>
#include <numeric>

namespace fenhao {
namespace {

// An entry is a little-endian word. Its top has the bits of the hash that its page does not imply, and the rest is how
// far its record is from the run's first. A run has as many pages as it takes to leave room for that.
constexpr std::size_t kEntryBytes = 8;
constexpr int kSpareBits = 64 - kHashBits;
constexpr std::uint64_t kEntriesPerPage = 256;
constexpr int kRunShift = 30;

quint64 wordOf(const IndexRun &run, const IndexEntry &entry)
{
    return (entry.hash << run.pageBits) | static_cast<quint64>(entry.record - run.firstRecord);
}

IndexEntry entryOf(const IndexRun &run, std::int64_t page, quint64 word)
{
    const quint64 hashBits = kWholeHash << run.pageBits;
    return {std::rotr((word & hashBits) | static_cast<quint64>(page), run.pageBits),
            run.firstRecord + static_cast<RecordNo>(word & ~hashBits)};
}

void forEachWord(Blob page, const auto &visit)
{
    for (std::size_t at = 0; at + kEntryBytes <= page.bytes.size(); at += kEntryBytes)
        visit(qFromLittleEndian<quint64>(&page.bytes[at]));
}

std::int64_t pageId(std::int64_t run, std::int64_t page)
{
    return (run << kRunShift) + page;
}

IndexRun readRun(Statement &row)
{
    IndexRun run;
    row.read(run.id, run.entries, run.firstRecord, run.lastRecord, run.pageBits);
    if (run.pageBits < 0 || run.pageBits > kRunShift)
        row.refuseValue(std::to_string(run.pageBits));
    return run;
}

constexpr std::string_view kSelectRuns = "SELECT id, entries, first_record, last_record, page_bits FROM index_runs "
                                         "WHERE index_name = ? AND complete = ? ORDER BY entries";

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

IndexRun IndexRun::begin(Database &database, IndexName index, std::int64_t entries, RecordNo firstRecord,
                         RecordNo lastRecord)
{
    const auto pageBits =
        static_cast<int>(std::bit_width(std::max(static_cast<std::uint64_t>(entries) / kEntriesPerPage,
                                                 static_cast<std::uint64_t>(lastRecord - firstRecord) >> kSpareBits)));
    database.run("INSERT INTO index_runs VALUES (NULL, ?, ?, ?, ?, ?, 0)", index, entries, firstRecord, lastRecord,
                 pageBits);
    return {database.lastInsertId(), entries, firstRecord, lastRecord, pageBits, std::nullopt};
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
        qToLittleEndian(wordOf(*this, entry), &bytes[cursor]);
        cursor += kEntryBytes;
        if (filter)
            filter->add(BloomFilter::Probe(entry.hash));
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
    Statement pages = database.query("SELECT id, entries FROM index_pages WHERE id >= ? AND id < ?",
                                     pageId(id, slice << shift), pageId(id, (slice + 1) << shift));
    while (pages.next()) {
        const std::int64_t page = pages.take<std::int64_t>() - pageId(id, 0);
        forEachWord(pages.take<Blob>(), [&](quint64 word) { out.push_back(entryOf(*this, page, word)); });
    }
}

void IndexRun::find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const
{
    Statement page = database.query("SELECT entries FROM index_pages WHERE id = ?", pageId(id, pageOf(hash)));
    if (!page.next())
        database.refuse(Database::tr("a page of index run %1 is missing").arg(id));
    forEachWord(page.take<Blob>(), [&, wanted = hash << pageBits, compared = mask << pageBits](quint64 word) {
        if (((word ^ wanted) & compared) == 0)
            out.push_back(entryOf(*this, 0, word).record);
    });
}

} // namespace fenhao
