#pragma once

#include "core/base/progress.h"
#include "core/store/recordreader.h"

#include <deque>
#include <mutex>
#include <span>

namespace fenhao {

/// Reads many records back as events, on every core. The workers take turns on the caller's connection, so they all see
/// its transaction, and decode and parse apart. Nothing else may use the connection meanwhile, except under lock().
class RecordScan
{
public:
    /// Each worker's calls come from one thread at a time. Different workers' come at once, and in no fixed order.
    using Visit = std::function<void(std::size_t worker, const StoredRecord &)>;

    explicit RecordScan(Workspace &workspace);

    /// Visits every record of the blocks that start at these records, and checks the blocks' digests.
    void visitBlocks(std::span<const RecordNo> blocks, const Visit &visit, const ProgressReport &progress = {});

    enum class IfAway : std::uint8_t { Throw, Skip };
    /// Visits these records, which are in ascending order. `ifAway` is for those in an archive that is out of reach.
    void visitRecords(std::span<const RecordNo> records, const Visit &visit, IfAway ifAway = IfAway::Throw);

    [[nodiscard]] std::unique_lock<std::mutex> lock() { return std::unique_lock(m_mutex); }

private:
    struct Worker
    {
        BlockReader blocks;
        std::map<std::int64_t, EventReader> readers;
    };

    FetchedBlock fetch(std::size_t worker, RecordNo record);
    /// `wanted` is empty for all of the block's records.
    void read(std::size_t worker, const FetchedBlock &fetched, std::span<const RecordNo> wanted, const Visit &visit);

    Workspace &m_workspace;
    std::mutex m_mutex;
    std::deque<Worker> m_workers;
    std::shared_ptr<const RecordRanges> m_withdrawn;
};

} // namespace fenhao
