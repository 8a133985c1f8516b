#include "core/imports/inboxpacker.h"

#include "core/base/language.h"
#include "core/store/workspace.h"

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kFullMinuteBytes = std::size_t{256} * 1024;
constexpr std::size_t kMostHeldBytes = std::size_t{96} * 1024 * 1024;
constexpr std::size_t kBytesPerTransaction = std::size_t{32} * 1024 * 1024;

} // namespace

void InboxPacker::add(const Origin &part, const RawRecord &record, Instant time)
{
    if (&part != m_part || m_heldBytes > kMostHeldBytes) {
        releaseAll();
        m_part = &part;
        m_origin.location = part.location;
        m_origin.side = part.side;
        m_origin.channel = part.channel;
        m_origin.layout = part.layout;
    }
    const Instant minute = std::chrono::floor<std::chrono::minutes>(time);
    auto rows = m_minutes.lower_bound(minute);
    if (rows == m_minutes.end() || rows->first != minute)
        rows = m_minutes.emplace_hint(rows, minute, Rows{minute});
    rows->second.records.push_back({record.bytes.size(), record.line, record.cut});
    rows->second.bytes.append(record.bytes);
    m_heldBytes += record.bytes.size() + sizeof(Held);
    if (rows->second.bytes.size() >= kFullMinuteBytes)
        release(std::move(m_minutes.extract(rows).mapped()));
}

void InboxPacker::finish()
{
    releaseAll();
    if (m_storing.valid())
        m_storing.get();
}

void InboxPacker::release(Rows rows)
{
    m_heldBytes -= rows.weight();
    m_releasedBytes += rows.weight();
    m_released.push_back(std::move(rows));
    if (m_releasedBytes >= kBytesPerTransaction)
        handOver();
}

void InboxPacker::releaseAll()
{
    for (auto &[minute, rows] : std::exchange(m_minutes, {}))
        release(std::move(rows));
    handOver();
}

void InboxPacker::handOver()
{
    if (m_released.empty())
        return;
    if (m_storing.valid())
        m_storing.get();
    m_releasedBytes = 0;
    m_storing = std::async(std::launch::async, [this, spoken = language(), origin = m_origin,
                                                released = std::exchange(m_released, {})]() mutable {
        const ScopedLanguage speaking(spoken);
        store(origin, std::move(released));
    });
}

void InboxPacker::store(const Origin &origin, std::vector<Rows> released)
{
    std::ranges::stable_sort(released, {}, &Rows::minute);
    BlockWriter writer;
    std::vector<RecordBlock> blocks;
    for (const Rows &rows : released) {
        for (std::size_t at = 0; const Held &held : rows.records) {
            writer.add({std::string_view(rows.bytes).substr(at, held.size), held.line, held.cut}, rows.minute);
            at += held.size;
            if (writer.isFull())
                blocks.push_back(writer.finish(origin));
        }
    }
    if (!writer.isEmpty())
        blocks.push_back(writer.finish(origin));
    m_workspace.write([&] {
        for (const RecordBlock &block : blocks)
            m_workspace.inbox().put(block, block.earliest.value_or(Instant()));
    });
}

} // namespace fenhao
