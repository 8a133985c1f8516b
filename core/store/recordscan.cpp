#include "core/store/recordscan.h"

#include "core/base/cores.h"
#include "core/base/sha256.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

// A share is a few milliseconds' work, so a small job stays on the caller's thread, and in order.
constexpr std::size_t kBlocksOfAShare = 32;
constexpr std::size_t kRecordsOfAShare = 2048;

std::size_t sharesOf(std::span<const RecordNo> all, std::size_t size)
{
    return (all.size() + size - 1) / size;
}

std::span<const RecordNo> shareOf(std::span<const RecordNo> all, std::size_t size, std::size_t share)
{
    return all.subspan(share * size, std::min(size, all.size() - share * size));
}

} // namespace

RecordScan::RecordScan(Workspace &workspace)
    : m_workspace(workspace)
    , m_workers(workerCount())
{}

void RecordScan::visitBlocks(std::span<const RecordNo> blocks, const Visit &visit, const ProgressReport &progress)
{
    m_withdrawn = m_workspace.recordLog().withdrawn();
    const auto readShare = [&](std::size_t worker, std::size_t share) {
        for (const RecordNo first : shareOf(blocks, kBlocksOfAShare, share))
            read(worker, fetch(worker, first), {}, visit);
    };
    shareOut(sharesOf(blocks, kBlocksOfAShare), readShare, progress);
}

void RecordScan::visitRecords(std::span<const RecordNo> records, const Visit &visit, IfAway ifAway)
{
    m_withdrawn = m_workspace.recordLog().withdrawn();
    shareOut(sharesOf(records, kRecordsOfAShare), [&](std::size_t worker, std::size_t share) {
        for (std::span<const RecordNo> rest = shareOf(records, kRecordsOfAShare, share); !rest.empty();) {
            try {
                const FetchedBlock fetched = fetch(worker, rest.front());
                const auto end = std::ranges::lower_bound(rest, fetched.firstRecord + fetched.block.records);
                read(worker, fetched, {rest.begin(), end}, visit);
                rest = {end, rest.end()};
            } catch (const ArchiveAway &) {
                if (ifAway == IfAway::Throw)
                    throw;
                rest = rest.subspan(1);
            }
        }
    });
}

FetchedBlock RecordScan::fetch(std::size_t worker, RecordNo record)
{
    const std::scoped_lock ownTurn(m_mutex);
    FetchedBlock fetched = m_workspace.recordLog().fetch(record);
    const std::int64_t version = fetched.block.origin.configVersion;
    if (auto &readers = m_workers[worker].readers; !readers.contains(version))
        readers.try_emplace(version, m_workspace.configs().read(version));
    return fetched;
}

void RecordScan::read(std::size_t worker, const FetchedBlock &fetched, std::span<const RecordNo> wanted,
                      const Visit &visit)
{
    const RecordBlock &block = fetched.block;
    const RecordLog &recordLog = m_workspace.recordLog();
    // A delta block gives one record at a time, and has a checksum of its own, which is enough for reading a few.
    std::optional<DeltaBlock> deltas = DeltaBlock::open(block.data, block.firstLine);
    if (deltas && (std::ssize(*deltas) != block.records || (wanted.empty() && Sha256::of(block.data) != block.digest)))
        recordLog.refuseDamaged(fetched);
    const std::shared_ptr<const OpenBlock> whole = deltas ? nullptr : recordLog.open(fetched, m_workers[worker].blocks);

    EventReader &reader = m_workers[worker].readers.at(block.origin.configVersion);
    const EventReader::Context context = reader.contextOf(block.origin);
    DeltaBlock::Buffer buffer{};
    const std::int64_t count = wanted.empty() ? block.records : std::ssize(wanted);
    for (std::int64_t i = 0; i < count; ++i) {
        const RecordNo number = wanted.empty() ? fetched.firstRecord + i : wanted[static_cast<std::size_t>(i)];
        const std::optional<RawRecord> raw =
            deltas ? deltas->record(static_cast<std::size_t>(number - fetched.firstRecord), buffer)
                   : whole->record(number);
        if (!raw)
            recordLog.refuseDamaged(fetched);
        const tl::expected<Event, Rejection> event = reader.readIn(context, *raw);
        if (m_withdrawn->contains(number))
            visit(worker,
                  {number, block.origin, *raw, tl::unexpected(Rejection{Flaw::Withdrawn}), event ? &*event : nullptr});
        else
            visit(worker, {number, block.origin, *raw, event});
    }
}

} // namespace fenhao
