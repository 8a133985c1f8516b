#include "core/store/index/batchlookup.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <boost/sort/spreadsort/integer_sort.hpp>

#include <bit>
#include <numeric>

namespace fenhao {
namespace {

constexpr std::size_t kHashesPerStep = 30'000;

} // namespace

void sortByHash(std::vector<IndexEntry> &entries)
{
    const auto byHash = [](const IndexEntry &a, const IndexEntry &b) { return a.hash < b.hash; };
    const auto unsorted = std::is_sorted_until(entries.begin(), entries.end(), byHash);
    boost::sort::pdqsort_branchless(unsorted, entries.end(), byHash);
    std::inplace_merge(entries.begin(), unsorted, entries.end(), byHash);
}

std::vector<IndexHash> hashesOf(std::span<const IndexEntry> entries)
{
    std::vector<IndexHash> hashes(entries.size());
    std::ranges::transform(entries, hashes.begin(), &IndexEntry::hash);
    return hashes;
}

std::vector<const IndexRun *> pointersTo(std::span<const IndexRun> runs, IndexName index)
{
    std::vector<const IndexRun *> own;
    for (const IndexRun &run : runs) {
        if (run.index == index)
            own.push_back(&run);
    }
    return own;
}

BatchLookup::BatchLookup(std::vector<IndexHash> hashes)
    : m_hashes(std::move(hashes))
{
    if (!std::ranges::is_sorted(m_hashes))
        boost::sort::spreadsort::integer_sort(m_hashes.begin(), m_hashes.end());
    m_hashes.erase(std::unique(m_hashes.begin(), m_hashes.end()), m_hashes.end());
    m_through.resize(std::bit_ceil(m_hashes.size() / kHashesPerStep + 1));
}

void BatchLookup::update(Database &database, std::span<const IndexRun *const> runs, const ShouldStop &shouldStop)
{
    std::vector<IndexEntry> found;
    // Hashes are divided into steps by their top bits, as a filter is into parts, so each part of a large run's filter
    // is read once.
    const auto stepOf = [bits = std::countr_zero(m_through.size())](IndexHash hash) {
        return static_cast<std::size_t>(topBits(hash, bits));
    };
    for (std::size_t step = 0; step < m_through.size() && !(shouldStop && shouldStop()); ++step) {
        const std::span<const IndexHash> hashes = std::ranges::equal_range(m_hashes, step, {}, stepOf);
        const std::int64_t seen = m_through[step];
        for (const IndexRun *run : runs) {
            if (run->id > seen)
                run->findAll(database, hashes, found);
            m_through[step] = std::max(m_through[step], run->id);
        }
    }
    if (!found.empty())
        arrange(found);
}

/// Adds entries with a counting sort by their hashes' top bits, which leaves only a few at a time to compare.
void BatchLookup::arrange(std::span<const IndexEntry> more)
{
    std::vector<IndexEntry> all = std::move(m_entries);
    const bool mayRepeat = !all.empty();
    all.insert(all.end(), more.begin(), more.end());
    m_placeBits = static_cast<int>(std::bit_width(all.size()));
    m_starts.assign((std::size_t{1} << m_placeBits) + 1, 0);
    for (const IndexEntry &entry : all)
        ++m_starts[placeOf(entry.hash)];
    std::inclusive_scan(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.assign(all.size(), {});
    for (const IndexEntry &entry : all)
        m_entries[--m_starts[placeOf(entry.hash)]] = entry;
    const auto isBefore = [](const IndexEntry &a, const IndexEntry &b) {
        return std::pair(a.hash, a.record) < std::pair(b.hash, b.record);
    };
    for (std::size_t place = 0; place + 1 < m_starts.size(); ++place) {
        if (m_starts[place + 1] - m_starts[place] > 1)
            std::sort(m_entries.begin() + m_starts[place], m_entries.begin() + m_starts[place + 1], isBefore);
    }
    if (mayRepeat)
        dropRepeats();
}

/// A run that was merged since the last update also has entries that were already found.
void BatchLookup::dropRepeats()
{
    const auto repeats =
        std::ranges::unique(m_entries, {}, [](const IndexEntry &entry) { return std::pair(entry.hash, entry.record); });
    if (repeats.empty())
        return;
    m_entries.erase(repeats.begin(), repeats.end());
    std::ranges::fill(m_starts, 0);
    for (const IndexEntry &entry : m_entries)
        ++m_starts[placeOf(entry.hash)];
    std::exclusive_scan(m_starts.begin(), m_starts.end(), m_starts.begin(), std::uint32_t{0});
}

void BatchLookup::update(Database &database, IndexName index, const ShouldStop &shouldStop)
{
    const std::vector<IndexRun> runs = IndexRun::all(database, index);
    update(database, pointersTo(runs, index), shouldStop);
}

void BatchLookup::forEachShare(Database &database, IndexName index, std::span<IndexHash> hashes,
                               const std::function<void(const BatchLookup &)> &visit)
{
    constexpr std::size_t kHashesOfAShare = 500'000;
    boost::sort::spreadsort::integer_sort(hashes.begin(), hashes.end());
    while (!hashes.empty()) {
        const std::span<const IndexHash> share = hashes.first(std::min(hashes.size(), kHashesOfAShare));
        BatchLookup lookup(std::vector(share.begin(), share.end()));
        lookup.update(database, index);
        visit(lookup);
        hashes = hashes.subspan(share.size());
    }
}

std::vector<RecordNo> BatchLookup::recordsOf(IndexHash hash) const
{
    const std::span<const IndexEntry> entries = entriesOf(hash);
    std::vector<RecordNo> records(entries.size());
    std::ranges::transform(entries, records.begin(), &IndexEntry::record);
    return records;
}

} // namespace fenhao
