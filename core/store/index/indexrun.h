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

/// A set of index entries that is written once, in pages chosen by the top bits of the hash.
/// So a lookup reads one page, and nothing is ever sorted.
struct IndexRun
{
    /// Its filter is in parts, each for up to 256 pages.
    static constexpr int kPagesPerPartBits = 8;
    using FilterParts = std::map<std::int64_t, FuseFilter>;

    std::int64_t id = 0;
    IndexName index = IndexName::Keys;
    std::int64_t entries = 0;
    /// Its entries' records lie between these.
    RecordNo firstRecord = 0;
    RecordNo lastRecord = 0;
    int pageBits = 0;
    std::int64_t filterBytes = 0;
    /// In memory only for the process that writes, and only while there is room.
    std::vector<FuseFilter> filter;

    /// The complete runs, smallest first.
    static std::vector<IndexRun> all(Database &database, IndexName index);
    static void dropIncomplete(Database &database, IndexName index);

    /// A new run, which readers pass over until complete() is called.
    static IndexRun begin(Database &database, IndexName index, std::int64_t entries, RecordNo firstRecord,
                          RecordNo lastRecord);
    /// Writes slice number `slice` of 2^sliceBits, which `sliceEntries` must be all of. A slice is no less than a part.
    /// Its parts of the filter are returned, for writeFilter().
    [[nodiscard]] FilterParts writeSlice(Database &database, int sliceBits, std::int64_t slice,
                                         std::span<const IndexEntry> sliceEntries) const;
    /// Best with many parts at once. If they lie among the pages, the system's read-ahead fetches those with them.
    void writeFilter(Database &database, const FilterParts &parts);
    void complete(Database &database) const;
    void drop(Database &database) const;

    int partBits() const { return std::max(0, pageBits - kPagesPerPartBits); }
    void loadFilter(Database &database);
    /// While its filter is in memory.
    bool mayContain(IndexHash hash) const
    {
        return filter[static_cast<std::size_t>(topBits(hash, partBits()))].mayContain(hash);
    }
    void readSlice(Database &database, int sliceBits, std::int64_t slice, std::vector<IndexEntry> &out) const;
    /// Adds the records whose hash equals `hash` in the bits of `mask`.
    void find(Database &database, IndexHash hash, IndexHash mask, std::vector<RecordNo> &out) const;
    /// Adds its entries under these hashes, in one pass over its filter, which need not be in memory.
    void findAll(Database &database, std::span<const IndexHash> sorted, std::vector<IndexEntry> &out) const;
};

} // namespace fenhao
