#include "core/store/recordreader.h"

#include "core/store/workspace.h"

namespace fenhao {

const Event &StoredRecord::indexedEvent(const Database &database) const
{
    if (!event && withdrawn == nullptr) {
        database.refuse(Database::tr("record %1 no longer reads as an event: %2")
                            .arg(QString::number(number), event.error().describe()));
    }
    return event ? *event : *withdrawn;
}

void RecordReader::visit(RecordNo number, const Visit &visitor)
{
    m_workspace.recordLog().visit(
        number, [&](const Origin &origin, const RawRecord &raw) { read(number, origin, raw, visitor); });
}

void RecordReader::visit(const OpenBlock &block, RecordNo number, const Visit &visitor)
{
    read(number, block.origin, block.record(number), visitor);
}

void RecordReader::read(RecordNo number, const Origin &origin, const RawRecord &raw, const Visit &visitor)
{
    const std::int64_t version = origin.configVersion;
    auto reader = m_readers.find(version);
    if (reader == m_readers.end())
        reader = m_readers.try_emplace(version, m_workspace.configs().read(version)).first;
    const tl::expected<Event, Rejection> event = reader->second.read(raw, origin);
    if (isWithdrawn(number))
        visitor({number, origin, raw, tl::unexpected(Rejection{Flaw::Withdrawn}), event ? &*event : nullptr});
    else
        visitor({number, origin, raw, event});
}

bool RecordReader::isWithdrawn(RecordNo number)
{
    if (!m_withdrawn)
        m_withdrawn = m_workspace.recordLog().withdrawn();
    return m_withdrawn->contains(number);
}

void RecordReader::visitBlock(RecordNo firstRecord, const Visit &visitor)
{
    const std::shared_ptr<const OpenBlock> block = m_workspace.recordLog().blockOf(firstRecord);
    for (RecordNo number = firstRecord; block->holds(number); ++number)
        visit(*block, number, visitor);
}

void RecordReader::visitKey(KeyView key, std::span<const RecordNo> candidates, const Visit &visitor)
{
    for (const RecordNo number : candidates) {
        if (isWithdrawn(number))
            continue;
        visit(number, [&](const StoredRecord &record) {
            if (record.indexedEvent(m_workspace.database()).key == key)
                visitor(record);
        });
    }
}

} // namespace fenhao
