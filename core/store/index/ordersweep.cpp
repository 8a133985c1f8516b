#include "core/store/index/ordersweep.h"

#include "core/store/index/batchlookup.h"
#include "core/store/sqlite/database.h"

#include <bit>

namespace fenhao {
namespace {

constexpr int kPositionBits = 16;
constexpr std::int64_t kPositions = std::int64_t{1} << kPositionBits;

/// Returns the number of top bits that selects the widest slice that starts at `position` and holds at most about
/// `wanted` of the `stored` entries.
int sliceBitsAt(std::int64_t position, std::int64_t stored, std::int64_t wanted)
{
    const auto narrowEnough = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(stored / wanted)));
    const int aligned = kPositionBits - std::countr_zero(static_cast<std::uint64_t>(position));
    return std::clamp(std::max(narrowEnough, aligned), 0, kPositionBits);
}

} // namespace

OrderSweep::OrderSweep(Database &database)
    : m_database(database)
{
    SqlStatement row = database.query("SELECT swept_through, sweeping_through, sweep_position FROM state");
    if (row.next())
        row.read(m_sweptThrough, m_sweepingThrough, m_position);
    if (m_position < 0 || m_position >= kPositions)
        row.refuseValue(std::to_string(m_position));
}

std::int64_t OrderSweep::left() const
{
    std::int64_t entries = 0;
    for (const IndexRun &run : IndexRun::all(m_database, IndexName::Orders)) {
        const std::int64_t unswept = std::clamp<std::int64_t>(run.lastRecord - m_sweptThrough, 0, run.entries);
        entries += run.lastRecord > m_sweepingThrough ? unswept : unswept - unswept * m_position / kPositions;
    }
    return entries;
}

std::vector<RecordNo> OrderSweep::advance(std::int64_t entries)
{
    const std::vector<IndexRun> runs = IndexRun::all(m_database, IndexName::Orders);
    std::vector<const IndexRun *> fresh;
    std::vector<const IndexRun *> swept;
    std::int64_t stored = 0;
    for (const IndexRun &run : runs) {
        if (m_position == 0)
            m_sweepingThrough = std::max(m_sweepingThrough, run.lastRecord);
        (run.lastRecord > m_sweptThrough ? fresh : swept).push_back(&run);
        stored += run.lastRecord > m_sweptThrough ? run.entries : 0;
    }
    if (fresh.empty())
        return {};

    const int sliceBits = sliceBitsAt(m_position, stored, entries);
    std::vector<IndexEntry> slice;
    for (const IndexRun *run : fresh)
        run->readSlice(m_database, sliceBits, m_position >> (kPositionBits - sliceBits), slice);
    sortByHash(slice);
    BatchLookup earlier(hashesOf(slice));
    earlier.update(m_database, swept);

    std::vector<RecordNo> found;
    for (std::size_t i = 0; i < slice.size(); ++i) {
        const auto [hash, record] = slice[i];
        const bool hasNeighbour =
            (i > 0 && slice[i - 1].hash == hash) || (i + 1 < slice.size() && slice[i + 1].hash == hash);
        // A run that was merged can also have entries from before this sweep, or from after it.
        if ((hasNeighbour || earlier.count(hash) > 0) && record > m_sweptThrough && record <= m_sweepingThrough)
            found.push_back(record);
    }
    std::ranges::sort(found);

    m_position = (m_position + (kPositions >> sliceBits)) % kPositions;
    if (m_position == 0)
        m_sweptThrough = m_sweepingThrough;
    m_database.run("UPDATE state SET (swept_through, sweeping_through, sweep_position) = (?, ?, ?)", m_sweptThrough,
                   m_sweepingThrough, m_position);
    return found;
}

} // namespace fenhao
