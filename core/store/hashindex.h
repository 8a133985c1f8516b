#pragma once

#include "core/store/indexrun.h"

#include <functional>
#include <list>

namespace fenhao {

/// The journal records under a hash, in order. Different keys can share a hash, so the caller checks each record.
/// Works on any connection.
std::vector<RecordNo> findInIndex(Database &database, IndexName index, IndexHash hash, IndexHash mask = kWholeHash);

/// The digest of an index is the wrapping sum of its entries', so it does not depend on how they are arranged.
std::uint64_t digestOf(const IndexEntry &entry);
/// Throws Failure if an entry is hidden by its run's filter.
void forEachInIndex(Database &database, IndexName index, const std::function<void(const IndexEntry &)> &visit);

/// An index as the one process that writes it sees it. Each commit adds a run, and every eight runs of like size
/// merge into one, a slice at each commit, so a lookup meets few runs and no commit is long.
/// After a failed transaction it no longer mirrors the file, and must be thrown away.
class HashIndex
{
public:
    /// Inside a write transaction. Bloom filters get up to `filterBytes` of memory, and with none the index has none.
    HashIndex(Database &database, IndexName name, std::int64_t filterBytes, int filterBytesPerEntry = 1);

    /// False only if find() would give nothing.
    bool mayHave(IndexHash hash) const;
    /// Removes those for which mayHave() is false, at less cost than asking for each.
    void sieve(std::vector<IndexEntry> &entries) const;
    /// It costs a read for each run whose filter is not in memory.
    std::vector<RecordNo> find(IndexHash hash) const;
    /// How many records each has under its hash. `sorted` is in order of hash. Filters need not be in memory for this.
    std::vector<std::size_t> count(std::span<const IndexEntry> sorted) const;
    /// Most of a lookup is waiting for the filters' memory. Whoever knows what is coming announces it.
    void expect(IndexHash hash) const;

    /// Inside a write transaction.
    void add(std::span<const IndexEntry> entries);

private:
    struct Merge
    {
        std::list<IndexRun> inputs;
        IndexRun output;
        int sliceBits = 0;
        std::int64_t nextSlice = 0;
    };

    IndexRun beginRun(std::int64_t entries, RecordNo firstRecord, RecordNo lastRecord);
    void startMerges();
    /// True when the merge is done.
    bool advance(Merge &merge, std::int64_t entryBudget);
    void fitFiltersToMemory();

    Database &m_database;
    IndexName m_name;
    std::int64_t m_filterBytes;
    int m_filterBytesPerEntry;
    std::list<IndexRun> m_runs;
    std::list<Merge> m_merges;
    /// The runs and the merges' inputs, smallest first.
    std::vector<IndexRun *> m_searched;
};

} // namespace fenhao
