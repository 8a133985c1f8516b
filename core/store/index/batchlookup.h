#pragma once

#include "core/base/platform/prefetch.h"
#include "core/store/index/indexrun.h"

#include <algorithm>
#include <functional>

namespace fenhao {

/// Sorts entries by hash. A prefix that is already sorted is only merged with the rest.
void sortByHash(std::vector<IndexEntry> &entries);
std::vector<IndexHash> hashesOf(std::span<const IndexEntry> entries);
/// Returns those of the runs that belong to `index`.
std::vector<const IndexRun *> pointersTo(std::span<const IndexRun> runs, IndexName index);

/// Looks up many hashes in one index together, and keeps the entries that it finds in memory.
///
/// Looking up a commit's keys one at a time would need every run's filter in memory, and those grow with the workspace.
/// Here the hashes are sorted, so one pass over each run's stored filter serves them all, and a page is read only for a
/// hash that passes the filter.
///
/// The work is done in steps, each for a range of hashes, and each step remembers the last run that it has covered.
/// So update() can be interrupted and repeated: intake starts a lookup on its own connection, and the engine finishes
/// it and adds the runs that were committed meanwhile.
class BatchLookup
{
public:
    /// The lookup finds nothing until update() is called.
    explicit BatchLookup(std::vector<IndexHash> hashes = {});

    /// Looks up more hashes than one lookup should hold, a share at a time. It sorts them first.
    static void forEachShare(Database &database, IndexName index, std::span<IndexHash> hashes,
                             const std::function<void(const BatchLookup &)> &visit);

    /// Called before each step. If it returns true, the remaining steps are left to the next update().
    using ShouldStop = std::function<bool()>;

    /// Adds what the runs have gained since the last call, which may have been on another connection.
    void update(Database &database, std::span<const IndexRun *const> runs, const ShouldStop &shouldStop = {});
    /// Updates from all complete runs of `index`. Call it inside a transaction.
    void update(Database &database, IndexName index, const ShouldStop &shouldStop = {});

    /// recordsOf(), entriesOf() and count() take only hashes that were passed to the constructor. The records are in
    /// ascending order.
    std::vector<RecordNo> recordsOf(IndexHash hash) const;
    std::span<const IndexEntry> entriesOf(IndexHash hash) const
    {
        // This runs for every record, so a release build leaves the search out.
        Q_ASSERT(std::ranges::binary_search(m_hashes, hash));
        const std::size_t place = placeOf(hash);
        const std::span<const IndexEntry> alike(m_entries.begin() + m_starts[place],
                                                m_entries.begin() + m_starts[place + 1]);
        return std::ranges::equal_range(alike, hash, {}, &IndexEntry::hash);
    }
    std::size_t count(IndexHash hash) const { return entriesOf(hash).size(); }
    void prefetchPlace(IndexHash hash) const { prefetch(&m_starts[placeOf(hash)]); }
    void prefetchEntries(IndexHash hash) const { prefetch(m_entries.data() + m_starts[placeOf(hash)]); }
    /// Returns all that has been found, in order of hash.
    std::span<const IndexEntry> entries() const { return m_entries; }
    std::span<const IndexHash> hashes() const { return m_hashes; }

private:
    std::size_t placeOf(IndexHash hash) const { return static_cast<std::size_t>(topBits(hash, m_placeBits)); }
    void arrange(std::span<const IndexEntry> more);
    void dropRepeats();

    std::vector<IndexHash> m_hashes;
    /// For each step, the highest id of the runs that have been searched. A run with a lower one that is completed
    /// later is a merge of runs that were searched.
    std::vector<std::int64_t> m_through;
    std::vector<IndexEntry> m_entries;
    /// Where the entries start whose hashes have each value of the top `m_placeBits` bits, and where the last end.
    std::vector<std::uint32_t> m_starts{0, 0};
    int m_placeBits = 0;
};

} // namespace fenhao
