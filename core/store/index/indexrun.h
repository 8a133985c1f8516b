#pragma once

#include "core/store/index/fusefilter.h"
#include "core/store/records/recordblock.h"

#include <map>
#include <span>

namespace fenhao {

class Database;

/// `Orders` has each paid payment under its order, and `Refunds` each refund under its payment.
enum class IndexName : std::uint8_t { Keys, Ids, Orders, Refunds };
constexpr auto namesOf(IndexName)
{
    return names("keys", "ids", "orders", "refunds");
}

/// The index of ids serves only people's searches, which are too few to repay filters.
constexpr bool hasFilters(IndexName index)
{
    return index != IndexName::Ids;
}

struct IndexEntry
{
    IndexEntry() = default;
    IndexEntry(IndexHash ownHash, RecordNo ownRecord)
        : hash(ownHash)
        , record(ownRecord)
    {}

    IndexHash hash = 0;
    RecordNo record = 0;
};

constexpr std::int64_t topBits(IndexHash hash, int bits)
{
    return bits == 0 ? 0 : static_cast<std::int64_t>(hash >> (64 - bits));
}

/// An immutable set of index entries, written by one commit or one merge.
///
/// The run is a hash table of 2^pageBits pages, each a row of `index_pages` with at most about 256 entries on average.
/// The top bits of a hash choose its page, and a page is unordered, so a lookup scans one page and writing needs no
/// comparison sort. A slice is all the entries whose hashes share some top bits; merges work a slice at a time.
///
/// A FuseFilter saves the page read for nearly every hash that the run lacks. It is stored in `index_filters` in parts,
/// each for a range of pages, so that it can be built and read piece by piece.
struct IndexRun
{
    /// Each part of the filter covers up to 2^8 = 256 pages.
    static constexpr int kPagesPerPartBits = 8;
    using FilterParts = std::map<std::int64_t, FuseFilter>;

    std::int64_t id = 0;
    IndexName index = IndexName::Keys;
    std::int64_t entries = 0;
    /// The lowest and the highest record number among the entries.
    RecordNo firstRecord = 0;
    RecordNo lastRecord = 0;
    int pageBits = 0;
    std::int64_t filterBytes = 0;
    /// The filter's parts, or empty if they are not in memory. HashIndex loads them as far as its IndexPlan allows.
    std::vector<FuseFilter> filter;

    /// The complete runs, smallest first.
    static std::vector<IndexRun> all(Database &database, IndexName index);
    static void dropIncomplete(Database &database, IndexName index);
    /// Returns words that tell these runs from any others, and are the same in whichever order the runs come.
    static std::string describe(std::vector<IndexRun> runs);
    /// Deletes some of what retire() has left behind, and returns whether there was any.
    static bool dropSomeRetired(Database &database);

    /// Starts a new run, which readers ignore until complete() is called.
    static IndexRun begin(Database &database, IndexName index, std::int64_t entries, RecordNo firstRecord,
                          RecordNo lastRecord);
    /// Writes the pages of slice number `slice` of 2^sliceBits, and returns their filter parts for writeFilter().
    /// `sliceEntries` must be all of the slice's entries, and `sliceBits` at most partBits().
    [[nodiscard]] FilterParts writeSlice(Database &database, int sliceBits, std::int64_t slice,
                                         std::span<const IndexEntry> sliceEntries) const;
    /// Stores filter parts. Pass many at once, so that they lie together in the file: if they lay among the pages, the
    /// system's read-ahead would fetch pages whenever the filter is read.
    void writeFilter(Database &database, const FilterParts &parts);
    void complete(Database &database) const;
    void drop(Database &database) const;
    /// Takes the run out of the index at once. Deleting its pages would take too long for one transaction.
    void retire(Database &database) const;
    void copyTo(Database &database, Database &target) const;

    int partBits() const { return std::max(0, pageBits - kPagesPerPartBits); }
    void loadFilter(Database &database);
    /// Tests the filter, which must be in memory.
    bool mayContain(IndexHash hash) const
    {
        return filter[static_cast<std::size_t>(topBits(hash, partBits()))].mayContain(hash);
    }
    void readSlice(Database &database, int sliceBits, std::int64_t slice, std::vector<IndexEntry> &out) const;
    /// Adds the records whose hash equals `hash` in the bits of `mask`.
    void find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const;
    /// Appends the run's entries under the `sorted` hashes to `out`, in one pass over the filter, which need not be in
    /// memory.
    void findAll(Database &database, std::span<const IndexHash> sorted, std::vector<IndexEntry> &out) const;
};

} // namespace fenhao
