#pragma once

#include "core/store/index/bloomfilter.h"
#include "core/store/index/indexrun.h"

#include <algorithm>
#include <functional>

namespace fenhao {

/// It is quicker if those at the front are in order already.
void sortByHash(std::vector<IndexEntry> &entries);
std::vector<IndexHash> hashesOf(std::span<const IndexEntry> entries);

/// What an index has under the hashes that are about to be needed. Asked for together, they cost one pass over each
/// run's stored filter, so memory does not grow with the workspace.
class BatchLookup
{
public:
    /// It has nothing until it is brought up to date.
    explicit BatchLookup(std::vector<IndexHash> hashes = {});

    /// Asked between steps. What is left undone is done by the next update.
    using ShouldStop = std::function<bool()>;

    /// Adds what the runs have gained since the last call, which may have been on another connection.
    void update(Database &database, std::span<const IndexRun *const> runs, const ShouldStop &shouldStop = {});
    /// The same with the runs of `index`, inside a transaction.
    void update(Database &database, IndexName index, const ShouldStop &shouldStop = {});

    /// These two are only for the hashes that it was made with. The records are in order.
    std::vector<RecordNo> recordsOf(IndexHash hash) const;
    std::size_t count(IndexHash hash) const
    {
        // This runs for every record, so a release build leaves the search out.
        Q_ASSERT(std::ranges::binary_search(m_hashes, hash));
        return m_filter.mayContain(hash) ? entriesOf(hash).size() : 0;
    }

private:
    std::span<const IndexEntry> entriesOf(IndexHash hash) const;

    std::vector<IndexHash> m_hashes;
    /// For each step's hashes. An index gains its records in order, so one number says which have been looked through.
    std::vector<RecordNo> m_through;
    std::vector<IndexEntry> m_entries;
    BloomFilter m_filter{1};
};

} // namespace fenhao
