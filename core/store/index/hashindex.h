#pragma once

#include "core/store/index/batchlookup.h"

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

struct IndexPlan
{
    /// For the smallest filters. The rest are read as they are needed.
    std::int64_t filterBytesInMemory = 0;
    /// A merge of more entries is a long one.
    std::int64_t longMerge = 10'000'000;
    /// Each run costs a lookup one read, so with more than this no merge waits.
    std::size_t mostRuns = 512;
};

/// Long merges wait while the feeds catch up, unless the runs have become too many.
enum class Pace : std::uint8_t { Usual, CatchingUp };

/// An index as the one process that writes it sees it. Each commit adds a run, and eight runs of like size (32 with
/// no filters) merge into one, a slice at each commit, so a lookup meets few runs and no commit is long.
/// After a failed transaction it no longer mirrors the file, and must be thrown away.
class HashIndex
{
public:
    /// Inside a write transaction.
    HashIndex(Database &database, IndexName name, IndexPlan plan = {});

    void update(BatchLookup &extract) const { extract.update(m_database, m_searched); }
    /// Removes some of those that it has nothing for, without touching the database.
    void sieve(std::vector<IndexEntry> &entries) const;

    /// Also takes the merges a step further, even with no entries. Inside a write transaction.
    void add(std::span<const IndexEntry> entries, Pace pace = Pace::Usual);
    bool isMerging() const { return !m_merges.empty(); }

private:
    struct Merge
    {
        std::list<IndexRun> inputs;
        IndexRun output;
        int sliceBits = 0;
        std::int64_t nextSlice = 0;
    };

    int fanInBits() const;
    bool isCrowded() const { return m_searched.size() > m_plan.mostRuns; }
    bool isLong(const Merge &merge) const { return merge.output.entries > m_plan.longMerge; }
    void startMerges(bool mayBeLong);
    /// True when the merge is done.
    bool advance(Merge &merge, std::int64_t entryBudget);
    void fitFiltersToMemory();

    Database &m_database;
    IndexName m_name;
    IndexPlan m_plan;
    std::list<IndexRun> m_runs;
    std::list<Merge> m_merges;
    /// The runs and the merges' inputs, smallest first.
    std::vector<IndexRun *> m_searched;
};

} // namespace fenhao
