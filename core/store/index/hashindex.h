#pragma once

#include "core/store/index/batchlookup.h"

#include <functional>
#include <list>

namespace fenhao {

/// Returns the numbers of the records indexed under a hash, in ascending order. Different keys can share a hash, so the
/// caller checks each record. It works on any connection.
std::vector<RecordNo> findInIndex(Database &database, IndexName index, IndexHash hash, IndexHash mask = kWholeHash);

/// The digest of an index is the wrapping sum of its entries', so it does not depend on how they are arranged.
std::uint64_t digestOf(const IndexEntry &entry);
/// Visits every entry of an index. Throws Failure if a run's filter rejects one of the run's own entries.
void forEachInIndex(Database &database, IndexName index, const std::function<void(const IndexEntry &)> &visit);

struct IndexPlan
{
    /// The memory for filters, which goes to the smallest runs. The other filters are read from disk at each lookup.
    std::int64_t filterBytesInMemory = 0;
    /// A merge of more entries than this is "long": only one runs at a time, and it waits during a backlog.
    std::int64_t longMerge = 10'000'000;
    /// With more runs than this, long merges go ahead even in a backlog, as each run costs every lookup a read.
    std::size_t mostRuns = 512;
};

/// Long merges wait while the feeds catch up, unless the runs have become too many.
enum class Pace : std::uint8_t { Usual, CatchingUp };

/// The writer's side of an index from hashes to record numbers. Only the process that runs the workspace has one;
/// others read through findInIndex() or a BatchLookup.
///
/// Inserting random hashes into a B-tree would rewrite pages all over it at each commit. So the index is
/// log-structured: each add() writes one immutable IndexRun, and a lookup consults every run. To keep the runs few,
/// eight of like size (32 in an index without filters) are merged into one.
///
/// A merge is spread over many commits so that none is long. Each add() copies some more slices of the hash range into
/// the output run. Readers ignore that run and use the inputs, until one transaction completes the output and drops
/// them. A merge's progress is only in memory, so the constructor deletes any incomplete run and the merge starts
/// again.
///
/// After a failed transaction the object no longer mirrors the file, and must be destroyed.
class HashIndex
{
public:
    /// Must be constructed inside a write transaction.
    HashIndex(Database &database, IndexName name, IndexPlan plan = {});

    void update(BatchLookup &extract) const { extract.update(m_database, m_searched); }
    /// Removes the entries whose hashes the filters rule out, without touching the database. It does nothing unless
    /// every run's filter is in memory, and it may reorder the entries.
    void sieve(std::vector<IndexEntry> &entries) const;

    /// Writes the entries as a new run and advances the merges, which it does even with no entries. Call it inside a
    /// write transaction.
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
    /// Merges slices until about `entryBudget` entries are copied. Returns whether the merge is complete.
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
