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
constexpr int kPagesPerPartBits = 8;
// For fewer lookups, reading their pages is quicker than reading a part of the filter.
constexpr std::size_t kLeastLookupsPerPart = 8;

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
    row.read(run.id, run.entries, run.firstRecord, run.lastRecord, run.pageBits, run.partBlocks);
    if (run.partBlocks < 0 || run.partBlocks > run.entries)
        row.refuseValue(std::to_string(run.partBlocks));
    if (run.pageBits < 0 || run.pageBits > kRunShift)
        row.refuseValue(std::to_string(run.pageBits));
    return run;
}

std::int64_t topBits(IndexHash hash, int bits)
{
    return bits == 0 ? 0 : static_cast<std::int64_t>(hash >> (64 - bits));
}

void readPart(Database &database, const IndexRun &run, std::int64_t part, BloomFilter &filter, std::int64_t firstBlock)
{
    Statement row = database.query("SELECT bits FROM index_filters WHERE id = ?", pageId(run.id, part));
    const std::string_view bits = row.next() ? row.take<Blob>().bytes : std::string_view();
    if (std::ssize(bits) != run.partBlocks * BloomFilter::kBlockBytes)
        database.refuse(Database::tr("index run %1 is damaged").arg(run.id));
    filter.setBits(firstBlock, bits);
}

constexpr std::string_view kSelectRuns =
    "SELECT id, entries, first_record, last_record, page_bits, part_blocks FROM index_runs "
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
                         RecordNo lastRecord, std::int64_t filterBytes)
{
    const auto pageBits =
        static_cast<int>(std::bit_width(std::max(static_cast<std::uint64_t>(entries) / kEntriesPerPage,
                                                 static_cast<std::uint64_t>(lastRecord - firstRecord) >> kSpareBits)));
    IndexRun run{0, entries, firstRecord, lastRecord, pageBits, 0, std::nullopt};
    if (filterBytes > 0)
        run.partBlocks = (filterBytes >> run.partBits()) / BloomFilter::kBlockBytes + 1;
    database.run("INSERT INTO index_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)", index, entries, firstRecord, lastRecord,
                 pageBits, run.partBlocks);
    run.id = database.lastInsertId();
    return run;
}

int IndexRun::partBits() const
{
    return std::max(0, pageBits - kPagesPerPartBits);
}

void IndexRun::writeSlice(Database &database, int sliceBits, std::int64_t slice,
                          std::span<const IndexEntry> sliceEntries) const
{
    const std::int64_t firstPage = slice << (pageBits - sliceBits);
    const auto slotOf = [&](const IndexEntry &entry) {
        return static_cast<std::size_t>(topBits(entry.hash, pageBits) - firstPage);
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
    }

    const int pagesPerPartBits = pageBits - partBits();
    std::optional<BloomFilter> part;
    std::int64_t page = firstPage;
    for (std::size_t start = 0; const std::size_t end : cursors) {
        const Blob words{std::string_view(bytes).substr(start, end - start)};
        database.run("INSERT INTO index_pages VALUES (?, ?)", pageId(id, page), words);
        if (partBlocks > 0 && !part)
            part.emplace(partBlocks, partBits());
        if (part)
            forEachWord(words, [&](quint64 word) { part->add(BloomFilter::Probe(entryOf(*this, page, word).hash)); });
        if (part && (page + 1) % (1 << pagesPerPartBits) == 0) {
            database.run("INSERT INTO index_filters VALUES (?, ?)", pageId(id, page >> pagesPerPartBits),
                         Blob{part->bits()});
            part.reset();
        }
        start = end;
        ++page;
    }
}

void IndexRun::complete(Database &database) const
{
    database.run("UPDATE index_runs SET complete = 1 WHERE id = ?", id);
}

void IndexRun::drop(Database &database) const
{
    database.run("DELETE FROM index_pages WHERE id >= ? AND id < ?", pageId(id, 0), pageId(id + 1, 0));
    database.run("DELETE FROM index_filters WHERE id >= ? AND id < ?", pageId(id, 0), pageId(id + 1, 0));
    database.run("DELETE FROM index_runs WHERE id = ?", id);
}

void IndexRun::loadFilter(Database &database)
{
    if (filter || partBlocks == 0)
        return;
    BloomFilter whole(partBlocks << partBits());
    for (std::int64_t part = 0; part < std::int64_t{1} << partBits(); ++part)
        readPart(database, *this, part, whole, part * partBlocks);
    filter = std::move(whole);
}

void IndexRun::readSlice(Database &database, int sliceBits, std::int64_t slice, std::vector<IndexEntry> &out) const
{
    const int shift = pageBits - sliceBits;
    Statement pages = database.query("SELECT id, entries FROM index_pages WHERE id >= ? AND id < ?",
                                     pageId(id, slice << shift), pageId(id, (slice + 1) << shift));
    while (pages.next()) {
        const std::int64_t page = pages.take<std::int64_t>() - pageId(id, 0);
        forEachWord(pages.take<Blob>(), [&](quint64 word) {
            const IndexEntry entry = entryOf(*this, page, word);
            out.emplace_back(entry.hash, entry.record);
        });
    }
}

void IndexRun::find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const
{
    Statement page =
        database.query("SELECT entries FROM index_pages WHERE id = ?", pageId(id, topBits(hash, pageBits)));
    if (!page.next())
        database.refuse(Database::tr("a page of index run %1 is missing").arg(id));
    forEachWord(page.take<Blob>(), [&, wanted = hash << pageBits, compared = mask << pageBits](quint64 word) {
        if (((word ^ wanted) & compared) == 0)
            out.push_back(entryOf(*this, 0, word).record);
    });
}

void IndexRun::count(Database &database, std::span<const IndexEntry> sorted, std::span<std::size_t> counts) const
{
    std::vector<RecordNo> found;
    for (std::size_t at = 0; at < sorted.size();) {
        const std::int64_t part = topBits(sorted[at].hash, partBits());
        const auto isInPart = [&](const IndexEntry &entry) { return topBits(entry.hash, partBits()) <= part; };
        const auto end = static_cast<std::size_t>(std::ranges::partition_point(sorted, isInPart) - sorted.begin());
        std::optional<BloomFilter> stored;
        if (!filter && partBlocks > 0 && end - at >= kLeastLookupsPerPart)
            readPart(database, *this, part, stored.emplace(partBlocks, partBits()), 0);
        for (const std::optional<BloomFilter> &sieve = filter ? filter : stored; at < end; ++at) {
            if (sieve && !sieve->mayContain(sorted[at].hash))
                continue;
            if (at == 0 || sorted[at].hash != sorted[at - 1].hash) {
                found.clear();
                find(database, sorted[at].hash, kWholeHash, found);
            }
            counts[at] += found.size();
        }
    }
}

} // namespace fenhao
