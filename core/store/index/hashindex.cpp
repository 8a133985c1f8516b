#include "core/store/index/hashindex.h"

#include "core/store/sqlite/database.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace fenhao {
namespace {

constexpr int kFanInBits = 3;
// An index that only people search can have more runs, and so be written fewer times.
constexpr int kUnfilteredFanInBits = 5;
constexpr std::int64_t kLeastMergeStep = 131'072;

} // namespace

std::vector<RecordNo> findInIndex(Database &database, IndexName index, IndexHash hash, IndexHash mask)
{
    std::vector<RecordNo> records;
    for (const IndexRun &run : IndexRun::all(database, index))
        run.find(database, hash, mask, records);
    std::sort(records.begin(), records.end());
    return records;
}

std::uint64_t digestOf(const IndexEntry &entry)
{
    return (entry.hash | 1U) * (2 * static_cast<std::uint64_t>(entry.record) + 1);
}

void forEachInIndex(Database &database, IndexName index, const std::function<void(const IndexEntry &)> &visit)
{
    std::vector<IndexEntry> entries;
    for (IndexRun &run : IndexRun::all(database, index)) {
        run.loadFilter(database);
        for (std::int64_t page = 0; page < std::int64_t{1} << run.pageBits; ++page) {
            entries.clear();
            run.readSlice(database, run.pageBits, page, entries);
            for (const IndexEntry &entry : entries) {
                if (hasFilters(index) && !run.mayContain(entry.hash))
                    database.refuse(Database::tr("index run %1 is damaged").arg(run.id));
                visit(entry);
            }
        }
        run.filter.clear();
    }
}

HashIndex::HashIndex(Database &database, IndexName name, IndexPlan plan)
    : m_database(database)
    , m_name(name)
    , m_plan(plan)
{
    IndexRun::dropIncomplete(database, name);
    std::ranges::move(IndexRun::all(database, name), std::back_inserter(m_runs));
    fitFiltersToMemory();
}

void HashIndex::sieve(std::vector<IndexEntry> &entries) const
{
    if (std::ranges::any_of(m_searched, [](const IndexRun *run) { return run->filter.empty(); }))
        return;
    // One filter at a time stays in the processor's cache.
    auto undecided = entries.begin();
    for (const IndexRun *run : m_searched) {
        for (auto entry = undecided; entry != entries.end(); ++entry) {
            if (run->mayContain(entry->hash))
                std::iter_swap(entry, undecided++);
        }
    }
    entries.erase(undecided, entries.end());
}

void HashIndex::add(std::span<const IndexEntry> entries, Pace pace)
{
    if (!entries.empty()) {
        const auto [first, last] = std::ranges::minmax(entries, {}, &IndexEntry::record);
        IndexRun run = IndexRun::begin(m_database, m_name, std::ssize(entries), first.record, last.record);
        run.writeFilter(m_database, run.writeSlice(m_database, 0, 0, entries));
        run.complete(m_database);
        m_runs.push_back(std::move(run));
    }

    // A merge advances faster than entries arrive, so that it ends before enough runs of its size gather for another.
    const std::int64_t step = std::max(kLeastMergeStep, 4 * std::ssize(entries));
    const std::int64_t spareStep = pace == Pace::Usual ? kLeastMergeStep : 0;
    const std::int64_t longStep = isCrowded() ? step : spareStep;
    startMerges(longStep > 0);
    for (auto merge = m_merges.begin(); merge != m_merges.end();)
        merge = advance(*merge, isLong(*merge) ? longStep : step) ? m_merges.erase(merge) : std::next(merge);
    startMerges(longStep > 0); // so that isMerging() tells of the next one
    fitFiltersToMemory();
}

int HashIndex::fanInBits() const
{
    return hasFilters(m_name) ? kFanInBits : kUnfilteredFanInBits;
}

void HashIndex::startMerges(bool mayBeLong)
{
    const auto tierOf = [this](const IndexRun &run) {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(run.entries))) / fanInBits();
    };
    // Only one long merge runs at a time, so that a commit stays short.
    mayBeLong = mayBeLong && std::ranges::none_of(m_merges, [this](const Merge &merge) { return isLong(merge); });
    const int fanIn = 1 << fanInBits();
    m_runs.sort([](const IndexRun &a, const IndexRun &b) { return a.entries < b.entries; });
    for (auto first = m_runs.begin(); std::distance(first, m_runs.end()) >= fanIn;) {
        const auto last = std::next(first, fanIn);
        if (tierOf(*first) != tierOf(*std::prev(last))) {
            ++first;
            continue;
        }
        std::int64_t entries = 0;
        for (const IndexRun &input : std::ranges::subrange(first, last))
            entries += input.entries;
        if (entries > m_plan.longMerge && !std::exchange(mayBeLong, false))
            return;
        Merge &merge = m_merges.emplace_back();
        merge.inputs.splice(merge.inputs.end(), m_runs, first, last);
        merge.output = IndexRun::begin(m_database, m_name, entries,
                                       std::ranges::min(merge.inputs | std::views::transform(&IndexRun::firstRecord)),
                                       std::ranges::max(merge.inputs | std::views::transform(&IndexRun::lastRecord)));
        merge.sliceBits = std::min(merge.output.partBits(),
                                   std::ranges::min(merge.inputs | std::views::transform(&IndexRun::pageBits)));
        first = last;
    }
}

bool HashIndex::advance(Merge &merge, std::int64_t entryBudget)
{
    const std::int64_t slices = std::int64_t{1} << merge.sliceBits;
    std::vector<IndexEntry> entries;
    IndexRun::FilterParts parts;
    for (; merge.nextSlice < slices && entryBudget > 0; ++merge.nextSlice) {
        entries.clear();
        for (const IndexRun &input : merge.inputs)
            input.readSlice(m_database, merge.sliceBits, merge.nextSlice, entries);
        parts.merge(merge.output.writeSlice(m_database, merge.sliceBits, merge.nextSlice, entries));
        entryBudget -= std::ssize(entries);
    }
    merge.output.writeFilter(m_database, parts);
    if (merge.nextSlice < slices)
        return false;
    merge.output.complete(m_database);
    for (const IndexRun &input : merge.inputs)
        input.drop(m_database);
    m_runs.push_back(std::move(merge.output));
    return true;
}

void HashIndex::fitFiltersToMemory()
{
    m_searched.clear();
    for (IndexRun &run : m_runs)
        m_searched.push_back(&run);
    for (Merge &merge : m_merges) {
        for (IndexRun &run : merge.inputs)
            m_searched.push_back(&run);
    }
    // The smallest runs get the memory, as a filter in memory saves a read whatever its size.
    std::ranges::sort(m_searched, {}, &IndexRun::entries);
    for (std::int64_t bytes = 0; IndexRun * run : m_searched) {
        bytes += run->filterBytes;
        if (bytes > m_plan.filterBytesInMemory)
            run->filter.clear();
        else
            run->loadFilter(m_database);
    }
}

} // namespace fenhao
