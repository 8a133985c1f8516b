#include "core/store/journalreader.h"

#include "core/store/workspace.h"

namespace fenhao {

void JournalReader::visit(RecordNo number, const Visit &visitor)
{
    visit(*m_workspace.journal().blockOf(number), number, visitor);
}

void JournalReader::visit(const OpenBlock &block, RecordNo number, const Visit &visitor)
{
    const std::int64_t version = block.origin.configVersion;
    auto reader = m_readers.find(version);
    if (reader == m_readers.end())
        reader = m_readers.try_emplace(version, m_workspace.configs().read(version)).first;
    const RawRecord &raw = block.record(number);
    visitor({number, block.origin, raw, reader->second.read(raw, block.origin)});
}

void JournalReader::visitBlock(RecordNo firstRecord, const Visit &visitor)
{
    const std::shared_ptr<const OpenBlock> block = m_workspace.journal().blockOf(firstRecord);
    for (RecordNo number = firstRecord; block->holds(number); ++number)
        visit(*block, number, visitor);
}

void JournalReader::visitKey(KeyView key, std::span<const RecordNo> candidates, const Visit &visitor)
{
    for (const RecordNo number : candidates) {
        visit(number, [&](const JournalRecord &record) {
            if (!record.event) {
                m_workspace.database().refuse(Database::tr("record %1 no longer reads as an event: %2")
                                                  .arg(QString::number(number), record.event.error().describe()));
            }
            if (record.event->key == key)
                visitor(record);
        });
    }
}

} // namespace fenhao
