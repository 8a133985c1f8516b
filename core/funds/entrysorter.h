#pragma once

#include "core/sorting/scratchfile.h"
#include "core/store/funds/tietable.h"

#include <deque>

namespace fenhao {

/// An entry as it was read from a file, before the repeats of overlapping files are taken out.
struct FreshEntry
{
    TieEntry entry{};
    /// Rows of one trade and day with the same identity are the same row.
    std::uint32_t identity = 0;
    /// This numbers the statement that the row came in.
    std::uint16_t statement = 0;
    /// Of two copies of a row, the one that names its payout is kept.
    bool namesBatch = false;
    bool isRevoked = false;
};

/// Deals entries into the buckets of a tie, and keeps in a scratch file what does not fit in a little memory. Throws
/// Failure.
class EntrySorter
{
public:
    EntrySorter();

    /// Different workers of shareOut() may call this at once.
    void add(std::size_t worker, const FreshEntry &entry);
    /// Returns the bucket's entries by hash, each row once. Nothing may be added afterwards.
    std::vector<TieEntry> take(std::size_t bucket);

private:
    struct Pile
    {
        std::vector<FreshEntry> inMemory;
        std::vector<qint64> spilled;
    };

    struct Worker
    {
        ScratchFile file;
        std::array<Pile, TieTable::kBuckets> piles;
    };

    std::deque<Worker> m_workers;
};

} // namespace fenhao
