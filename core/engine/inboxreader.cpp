#include "core/engine/inboxreader.h"

#include "core/engine/commitbatch.h"

namespace fenhao {

InboxReader::InboxReader(Workspace &workspace, const Config &config, std::int64_t configVersion,
                         std::set<std::string, std::less<>> channels)
    : m_workspace(workspace)
    , m_configVersion(configVersion)
    , m_builder(config, std::move(channels))
{}

InboxReader::Batch InboxReader::next()
{
    Batch batch = m_ahead.valid() ? m_ahead.get() : prepare(m_workspace.inbox().next(m_wantedRecords, {}));
    m_lastRecords = 0;
    for (const ParsedRecords &chunk : batch.chunks)
        m_lastRecords += chunk.records;
    if (batch.chunks.empty())
        return batch;
    if (std::vector<Inbox::InboxBlock> blocks = m_workspace.inbox().next(m_wantedRecords, batch.ids); !blocks.empty())
        m_ahead = std::async(std::launch::async, &InboxReader::prepare, this, std::move(blocks));
    return batch;
}

void InboxReader::adapt(std::int64_t judged, const Limits &limits)
{
    const std::int64_t fitting = m_lastRecords * limits.judged / std::max<std::int64_t>(1, judged);
    m_wantedRecords = std::clamp(fitting, limits.judged, limits.records);
}

InboxReader::Batch InboxReader::prepare(std::vector<Inbox::InboxBlock> blocks)
{
    Batch batch;
    if (blocks.empty())
        return batch;
    parse(std::move(blocks), batch);
    if (!m_own)
        m_scan.emplace(m_own.emplace(m_workspace.path()));
    batch.keys = keysOf(batch.chunks);
    // Only the index needs a snapshot. One that lasted until the next would keep the write-ahead log from being reused.
    m_own->read([&] { batch.keys.update(m_own->database(), IndexName::Keys); });
    batch.recollection = Recollection(*m_own, *m_scan, Recollection::recordsOf(batch.keys));
    return batch;
}

void InboxReader::parse(std::vector<Inbox::InboxBlock> blocks, Batch &batch)
{
    // Rows can be very wide, and one that is quarantined is in memory whole until its commit.
    constexpr std::size_t kMostBytes = std::size_t{96} * 1024 * 1024;
    std::size_t bytes = 0;
    for (auto &[id, block] : blocks) {
        const std::shared_ptr<const OpenBlock> opened = m_reader.open(0, block);
        if (!opened)
            m_workspace.database().refuse(
                Database::tr("the rows of %1 were damaged while they waited to be filed").arg(block.origin.location));
        block.origin.configVersion = m_configVersion;
        batch.ids.insert(id);
        bytes += batch.chunks.emplace_back(m_builder.adopt(std::move(block), opened->records)).bytes();
        if (bytes >= kMostBytes)
            break;
    }
}

} // namespace fenhao
