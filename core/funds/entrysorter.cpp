#include "core/funds/entrysorter.h"

#include "core/base/cores.h"

#include <algorithm>

namespace fenhao {

namespace {

constexpr std::size_t kEntriesOfASpill = 4096;

auto rowOf(const FreshEntry &fresh)
{
    const TieEntry &own = fresh.entry;
    return std::tie(own.hash, own.dayNumber, own.source, own.role, fresh.identity);
}

/// Two equal rows in one statement are two, so the statement that has the row most often says how many there are.
void keepStatementRows(std::span<const FreshEntry> copies, std::vector<TieEntry> &kept)
{
    std::span<const FreshEntry> best;
    while (!copies.empty()) {
        const auto end = std::ranges::find_if(
            copies, [&](const FreshEntry &own) { return own.statement != copies.front().statement; });
        const std::span<const FreshEntry> own(copies.begin(), end);
        if (own.size() > best.size() ||
            (own.size() == best.size() && own.front().namesBatch && !best.front().namesBatch))
            best = own;
        copies = {end, copies.end()};
    }
    for (const FreshEntry &own : best)
        kept.push_back(own.entry);
}

/// A trade that is revoked on its own day comes to nothing. A bill of a later day takes it back, which shows by the fee
/// that it returns.
void keepBilledTrade(std::span<const FreshEntry> copies, std::vector<TieEntry> &kept)
{
    const TieEntry &last = copies.back().entry;
    const auto revoked = std::ranges::count_if(copies, &FreshEntry::isRevoked);
    if (revoked == 0 || (revoked == std::ssize(copies) && last.kind == MovementKind::Payment && last.fee < 0))
        kept.push_back(last);
}

} // namespace

EntrySorter::EntrySorter()
    : m_workers(workerCount())
{}

void EntrySorter::add(std::size_t worker, const FreshEntry &entry)
{
    Worker &own = m_workers[worker];
    Pile &pile = own.piles[TieTable::bucketOf(entry.entry.hash)];
    pile.inMemory.push_back(entry);
    if (pile.inMemory.size() < kEntriesOfASpill)
        return;
    pile.spilled.push_back(
        own.file.append({reinterpret_cast<const char *>(pile.inMemory.data()), kEntriesOfASpill * sizeof entry}));
    pile.inMemory.clear();
}

std::vector<TieEntry> EntrySorter::take(std::size_t bucket)
{
    std::size_t count = 0;
    for (const Worker &worker : m_workers)
        count += worker.piles[bucket].inMemory.size() + worker.piles[bucket].spilled.size() * kEntriesOfASpill;
    std::vector<FreshEntry> all;
    all.reserve(count);
    for (Worker &worker : m_workers) {
        const Pile pile = std::exchange(worker.piles[bucket], {});
        worker.file.finish();
        all.insert(all.end(), pile.inMemory.begin(), pile.inMemory.end());
        for (const qint64 offset : pile.spilled) {
            all.resize(all.size() + kEntriesOfASpill);
            worker.file.read(offset, {reinterpret_cast<char *>(&all[all.size() - kEntriesOfASpill]),
                                      kEntriesOfASpill * sizeof(FreshEntry)});
        }
    }
    std::ranges::sort(all, [](const FreshEntry &a, const FreshEntry &b) {
        if (a.entry.hash != b.entry.hash)
            return a.entry.hash < b.entry.hash;
        return std::tuple(rowOf(a), a.statement, a.entry.locator) < std::tuple(rowOf(b), b.statement, b.entry.locator);
    });
    std::vector<TieEntry> kept;
    kept.reserve(all.size());
    for (auto first = all.begin(); first != all.end();) {
        const auto end =
            std::find_if(first + 1, all.end(), [first](const FreshEntry &own) { return rowOf(own) != rowOf(*first); });
        (first->entry.source == TieSource::Statements ? keepStatementRows : keepBilledTrade)({first, end}, kept);
        first = end;
    }
    return kept;
}

} // namespace fenhao
