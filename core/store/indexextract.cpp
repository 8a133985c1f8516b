#include "core/store/indexextract.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

namespace fenhao {

std::vector<IndexHash> hashesOf(std::span<const IndexEntry> entries)
{
    std::vector<IndexHash> hashes(entries.size());
    std::ranges::transform(entries, hashes.begin(), &IndexEntry::hash);
    return hashes;
}

IndexExtract::IndexExtract(std::vector<IndexHash> hashes)
    : m_hashes(std::move(hashes))
{
    if (!std::ranges::is_sorted(m_hashes))
        boost::sort::spreadsort::integer_sort(m_hashes.begin(), m_hashes.end());
    m_hashes.erase(std::unique(m_hashes.begin(), m_hashes.end()), m_hashes.end());
}

void IndexExtract::update(Database &database, std::span<const IndexRun *const> runs)
{
    const RecordNo seen = m_through;
    std::vector<IndexEntry> found;
    for (const IndexRun *run : runs) {
        if (run->lastRecord > seen && !m_hashes.empty())
            run->findAll(database, m_hashes, found);
        m_through = std::max(m_through, run->lastRecord);
    }
    // A run that was merged since has both what was seen and what was not.
    std::erase_if(found, [seen](const IndexEntry &entry) { return entry.record <= seen; });
    if (found.empty())
        return;
    m_entries.insert(m_entries.end(), found.begin(), found.end());
    std::ranges::sort(m_entries, {}, [](const IndexEntry &entry) { return std::pair(entry.hash, entry.record); });
    m_filter = BloomFilter(2 * std::ssize(m_entries) / BloomFilter::kBlockBytes + 1);
    for (const IndexEntry &entry : m_entries)
        m_filter.add(entry.hash);
}

void IndexExtract::update(Database &database, IndexName index)
{
    const std::vector<IndexRun> runs = IndexRun::all(database, index);
    std::vector<const IndexRun *> each(runs.size());
    std::ranges::transform(runs, each.begin(), [](const IndexRun &run) { return &run; });
    update(database, each);
}

std::vector<RecordNo> IndexExtract::recordsOf(IndexHash hash) const
{
    const std::span<const IndexEntry> entries = entriesOf(hash);
    std::vector<RecordNo> records(entries.size());
    std::ranges::transform(entries, records.begin(), &IndexEntry::record);
    return records;
}

std::span<const IndexEntry> IndexExtract::entriesOf(IndexHash hash) const
{
    return std::ranges::equal_range(m_entries, hash, {}, &IndexEntry::hash);
}

} // namespace fenhao
