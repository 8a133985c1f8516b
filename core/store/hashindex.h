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
    /// Inside a write transaction. Bloom filters get up to `filterBytes` of memory; a run without one costs a read.
    HashIndex(Database &database, IndexName name, std::int64_t filterBytes, int filterBytesPerEntry = 1);

    std::vector<RecordNo> find(IndexHash hash) const;
    /// Most of a lookup is waiting for the filters' memory. Whoever knows what is coming announces it this far ahead.
    static constexpr std::size_t kLookAhead = 8;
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

    void visitRuns(const auto &visit) const;
    IndexRun beginRun(std::int64_t entries, RecordNo firstRecord, RecordNo lastRecord);
    void startMerges();
    /// True when the merge is done.
    bool advance(Merge &merge, std::int64_t entryBudget);
    void keepFiltersWithinBudget();

    Database &m_database;
    IndexName m_name;
    std::int64_t m_filterBytes;
    int m_filterBytesPerEntry;
    std::list<IndexRun> m_runs;
    std::list<Merge> m_merges;
};

} // namespace fenhao
