#include "core/store/index/indexrun.h"

#include "core/store/sqlite/database.h"

#include <QtEndian>

#include <bit>
#include <bitset>
#include <numeric>
#include <ranges>

namespace fenhao {
namespace {

// An entry is a little-endian word. Its top has the bits of the hash that its page does not imply, and the rest is how
// far its record is from the run's first. A run has as many pages as it takes to leave room for that.
constexpr std::size_t kEntryBytes = 8;
constexpr int kSpareBits = 64 - kHashBits;
constexpr std::uint64_t kEntriesPerPage = 256;
constexpr int kRunShift = 30;
// A stored filter size above this is damage. The limit is far beyond any real run's, yet sums of it cannot overflow.
constexpr std::int64_t kMostFilterBytes = std::int64_t{1} << 42;
// With fewer lookups than this in a part of the filter, reading only their byte ranges is quicker than reading the
// part.
constexpr std::size_t kLeastLookupsPerPart = 4;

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

IndexRun readRun(SqlStatement &row)
{
    IndexRun run;
    row.read(run.id, run.index, run.entries, run.firstRecord, run.lastRecord, run.pageBits, run.filterBytes);
    if (run.filterBytes < 0 || run.filterBytes > kMostFilterBytes)
        row.refuseValue(std::to_string(run.filterBytes));
    if (run.pageBits < 0 || run.pageBits > kRunShift)
        row.refuseValue(std::to_string(run.pageBits));
    return run;
}

/// Most keys have an entry from each side, but a filter takes each hash once.
void appendDistinctHashes(const IndexRun &run, std::int64_t page, Blob words, std::vector<IndexHash> &hashes)
{
    // `seen` is an open-addressing set, sparse enough that collisions are rare. Hashes are stored with their lowest bit
    // set, which is otherwise always clear, so that zero can mean empty.
    const std::size_t count = words.bytes.size() / kEntryBytes;
    const auto bits = static_cast<int>(std::bit_width(count)) + 3;
    std::vector<IndexHash> seen(std::size_t{1} << bits);
    std::size_t end = hashes.size();
    hashes.resize(end + count);
    forEachWord(words, [&](quint64 word) {
        const IndexHash hash = entryOf(run, page, word).hash;
        auto place = static_cast<std::size_t>(topBits(hash * 0x9E3779B97F4A7C15ULL, bits));
        // One branch tests that the slot is neither empty nor holds this hash.
        while (std::min(seen[place], seen[place] ^ (hash | 1U)) != 0)
            place = (place + 1) & (seen.size() - 1);
        hashes[end] = hash;
        end += std::exchange(seen[place], hash | 1U) == 0 ? 1U : 0U;
    });
    hashes.resize(end);
}

/// A run's filter, read from the file a part at a time. What is returned lasts until the next call.
class StoredFilter
{
public:
    StoredFilter(Database &database, const IndexRun &run)
        : m_database(database)
        , m_run(run)
        , m_reader(database, "index_filters", "bits")
    {}

    const FuseFilter &read(std::int64_t part)
    {
        goTo(part);
        m_reader.read(0, m_part.bytes());
        return m_part;
    }

    /// Reads enough of a part to test `hashes`, which must all belong to it. The result is not valid for other hashes.
    const FuseFilter &readFor(std::int64_t part, std::span<const IndexHash> hashes)
    {
        if (hashes.size() >= kLeastLookupsPerPart)
            return read(part);
        goTo(part);
        for (const IndexHash hash : hashes) {
            const std::span<char> stretch = m_part.bytesFor(hash);
            m_reader.read(stretch.data() - m_part.bytes().data(), stretch);
        }
        return m_part;
    }

private:
    void goTo(std::int64_t part)
    {
        if (!m_part.resize(m_reader.goTo(pageId(m_run.id, part))))
            m_database.refuse(Database::tr("index run %1 is damaged").arg(m_run.id));
    }

    Database &m_database;
    const IndexRun &m_run;
    BlobReader m_reader;
    FuseFilter m_part;
};

/// Appends a page's entries under `sorted`, which are hashes of that page.
void findInPage(const IndexRun &run, std::int64_t page, Blob words, std::span<const IndexHash> sorted,
                std::vector<IndexEntry> &out)
{
    // A bit for each hash rules out nearly all other words without a search.
    constexpr int kSieveBits = 12;
    std::bitset<std::size_t{1} << kSieveBits> sieve;
    for (const IndexHash hash : sorted)
        sieve.set(static_cast<std::size_t>(topBits(hash << run.pageBits, kSieveBits)));
    forEachWord(words, [&](quint64 word) {
        if (!sieve[static_cast<std::size_t>(topBits(word, kSieveBits))])
            return;
        if (const IndexEntry entry = entryOf(run, page, word); std::ranges::binary_search(sorted, entry.hash))
            out.push_back(entry);
    });
}

constexpr std::string_view kSelectRuns =
    "SELECT id, index_name, entries, first_record, last_record, page_bits, filter_bytes FROM index_runs "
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

std::string IndexRun::describe(std::vector<IndexRun> runs)
{
    std::ranges::sort(runs, {}, &IndexRun::id);
    std::string text;
    for (const IndexRun &run : runs)
        text += '[' + std::to_string(run.id) + ' ' + std::to_string(run.entries) + ' ' +
                std::to_string(run.lastRecord) + ']';
    return text;
}

bool IndexRun::dropSomeRetired(Database &database)
{
    const auto run = database.value<std::int64_t>("SELECT id FROM index_runs WHERE complete = 2");
    if (run == 0)
        return false;
    const std::int64_t before = database.changeCount();
    for (const auto &[table, most] : {std::pair("index_pages", 2000), {"index_filters", 20}}) {
        database.run(std::string("DELETE FROM ") + table + " WHERE id IN (SELECT id FROM " + table +
                         " WHERE id >= ? AND id < ? LIMIT ?)",
                     pageId(run, 0), pageId(run + 1, 0), most);
    }
    if (database.changeCount() == before)
        database.run("DELETE FROM index_runs WHERE id = ?", run);
    return true;
}

IndexRun IndexRun::begin(Database &database, IndexName index, std::int64_t entries, RecordNo firstRecord,
                         RecordNo lastRecord)
{
    const auto pageBits =
        static_cast<int>(std::bit_width(std::max(static_cast<std::uint64_t>(entries) / kEntriesPerPage,
                                                 static_cast<std::uint64_t>(lastRecord - firstRecord) >> kSpareBits)));
    database.run("INSERT INTO index_runs VALUES (NULL, ?, ?, ?, ?, ?, 0, 0)", index, entries, firstRecord, lastRecord,
                 pageBits);
    return {database.lastInsertId(), index, entries, firstRecord, lastRecord, pageBits, 0, {}};
}

IndexRun::FilterParts IndexRun::writeSlice(Database &database, int sliceBits, std::int64_t slice,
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

    FilterParts parts;
    const std::int64_t pagesPerPart = std::int64_t{1} << (pageBits - partBits());
    std::vector<IndexHash> hashes;
    std::int64_t page = firstPage;
    for (std::size_t start = 0; const std::size_t end : cursors) {
        const Blob words{std::string_view(bytes).substr(start, end - start)};
        database.run("INSERT INTO index_pages VALUES (?, ?)", pageId(id, page), words);
        if (hasFilters(index)) {
            appendDistinctHashes(*this, page, words, hashes);
            if ((page + 1) % pagesPerPart == 0) {
                parts.try_emplace(page / pagesPerPart, hashes);
                hashes.clear();
            }
        }
        start = end;
        ++page;
    }
    return parts;
}

void IndexRun::writeFilter(Database &database, const FilterParts &parts)
{
    for (const auto &[number, part] : parts) {
        database.run("INSERT INTO index_filters VALUES (?, ?)", pageId(id, number), Blob{part.view()});
        filterBytes += std::ssize(part.view());
    }
}

void IndexRun::complete(Database &database) const
{
    database.run("UPDATE index_runs SET filter_bytes = ?, complete = 1 WHERE id = ?", filterBytes, id);
}

void IndexRun::drop(Database &database) const
{
    database.run("DELETE FROM index_pages WHERE id >= ? AND id < ?", pageId(id, 0), pageId(id + 1, 0));
    database.run("DELETE FROM index_filters WHERE id >= ? AND id < ?", pageId(id, 0), pageId(id + 1, 0));
    database.run("DELETE FROM index_runs WHERE id = ?", id);
}

void IndexRun::retire(Database &database) const
{
    database.run("UPDATE index_runs SET complete = 2 WHERE id = ?", id);
}

void IndexRun::copyTo(Database &database, Database &target) const
{
    target.run("INSERT INTO index_runs VALUES (?, ?, ?, ?, ?, ?, ?, 1)", id, index, entries, firstRecord, lastRecord,
               pageBits, filterBytes);
    for (const std::string table : {"index_pages", "index_filters"}) {
        const std::string insert = "INSERT INTO " + table + " VALUES (?, ?)";
        for (SqlStatement rows = database.query("SELECT * FROM " + table + " WHERE id >= ? AND id < ?", pageId(id, 0),
                                                pageId(id + 1, 0));
             rows.next();) {
            const auto row = rows.take<std::int64_t>();
            target.run(insert, row, rows.take<Blob>());
        }
    }
}

void IndexRun::loadFilter(Database &database)
{
    if (!filter.empty() || !hasFilters(index))
        return;
    StoredFilter stored(database, *this);
    std::vector<FuseFilter> parts;
    parts.reserve(std::size_t{1} << partBits());
    for (std::int64_t part = 0; part < std::int64_t{1} << partBits(); ++part)
        parts.push_back(stored.read(part));
    filter = std::move(parts);
}

void IndexRun::readSlice(Database &database, int sliceBits, std::int64_t slice, std::vector<IndexEntry> &out) const
{
    // A slice can be many pages, or part of one.
    SqlStatement pages = database.query("SELECT id, entries FROM index_pages WHERE id BETWEEN ? AND ?",
                                        pageId(id, (slice << pageBits) >> sliceBits),
                                        pageId(id, (((slice + 1) << pageBits) - 1) >> sliceBits));
    while (pages.next()) {
        const std::int64_t page = pages.take<std::int64_t>() - pageId(id, 0);
        forEachWord(pages.take<Blob>(), [&](quint64 word) {
            const IndexEntry entry = entryOf(*this, page, word);
            if (topBits(entry.hash, sliceBits) == slice)
                out.emplace_back(entry.hash, entry.record);
        });
    }
}

void IndexRun::find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const
{
    SqlStatement page =
        database.query("SELECT entries FROM index_pages WHERE id = ?", pageId(id, topBits(hash, pageBits)));
    if (!page.next())
        database.refuse(Database::tr("a page of index run %1 is missing").arg(id));
    forEachWord(page.take<Blob>(), [&, wanted = hash << pageBits, compared = mask << pageBits](quint64 word) {
        if (((word ^ wanted) & compared) == 0)
            out.push_back(entryOf(*this, 0, word).record);
    });
}

void IndexRun::findAll(Database &database, std::span<const IndexHash> sorted, std::vector<IndexEntry> &out) const
{
    std::optional<StoredFilter> stored;
    if (filter.empty() && hasFilters(index))
        stored.emplace(database, *this);
    const FuseFilter *sieve = nullptr;
    std::vector<IndexHash> passed;
    while (!sorted.empty()) {
        const std::int64_t part = topBits(sorted.front(), partBits());
        const auto isInPart = [&](IndexHash hash) { return topBits(hash, partBits()) == part; };
        const std::span hashes(sorted.begin(), std::ranges::partition_point(sorted, isInPart));
        if (stored)
            sieve = &stored->readFor(part, hashes);
        else if (!filter.empty())
            sieve = &filter[static_cast<std::size_t>(part)];
        std::ranges::copy_if(hashes, std::back_inserter(passed),
                             [sieve](IndexHash hash) { return sieve == nullptr || sieve->mayContain(hash); });
        sorted = sorted.subspan(hashes.size());
    }
    if (passed.empty())
        return;

    BlobReader pages(database, "index_pages", "entries");
    std::string words;
    for (std::span<const IndexHash> rest = passed; !rest.empty();) {
        const std::int64_t page = topBits(rest.front(), pageBits);
        const auto end = std::ranges::find_if(rest, [&](IndexHash hash) { return topBits(hash, pageBits) != page; });
        words.resize(static_cast<std::size_t>(pages.goTo(pageId(id, page))));
        if (!words.empty())
            pages.read(0, words);
        else if (!database.value<bool>("SELECT 1 FROM index_pages WHERE id = ?", pageId(id, page)))
            database.refuse(Database::tr("a page of index run %1 is missing").arg(id));
        findInPage(*this, page, Blob{words}, {rest.begin(), end}, out);
        rest = {end, rest.end()};
    }
}

} // namespace fenhao
