#include "core/store/journal.h"

#include "core/store/database.h"

#include <xxhash.h>

namespace fenhao {
namespace {

constexpr std::size_t kRecentBlocks = 32;

// Seeded with the place, so that a block that was moved fails too.
std::int64_t checksumOf(RecordNo firstRecord, std::string_view data)
{
    return static_cast<std::int64_t>(
        XXH3_64bits_withSeed(data.data(), data.size(), static_cast<std::uint64_t>(firstRecord)));
}

} // namespace

void Journal::append(RecordNo firstRecord, const JournalBlock &block)
{
    const Origin &origin = block.origin;
    m_database.run("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", firstRecord, block.records,
                   origin.kind, origin.feed, origin.location, origin.receivedAt, origin.configVersion, origin.side,
                   origin.channel, block.firstLine, checksumOf(firstRecord, block.data), Blob{block.data});
}

RecordNo Journal::end()
{
    return m_database.value<RecordNo>("SELECT first_record + records - 1 FROM journal ORDER BY first_record DESC");
}

std::shared_ptr<const OpenBlock> Journal::blockOf(RecordNo record)
{
    for (const auto &block : m_recent) {
        if (block->holds(record))
            return block;
    }

    Statement row =
        m_database.query("SELECT * FROM journal WHERE first_record <= ? ORDER BY first_record DESC", record);
    RecordNo firstRecord = 0;
    JournalBlock block;
    std::int64_t checksum = 0;
    if (row.next()) {
        Origin &origin = block.origin;
        row.read(firstRecord, block.records, origin.kind, origin.feed, origin.location, origin.receivedAt,
                 origin.configVersion, origin.side, origin.channel, block.firstLine, checksum, block.data);
    }
    if (record >= firstRecord + block.records)
        m_database.refuse(Database::tr("record %1 is missing from the journal").arg(record));
    auto opened = checksum == checksumOf(firstRecord, block.data) ? m_reader.open(firstRecord, block) : nullptr;
    if (!opened) {
        m_database.refuse(Database::tr("the journal block with records %1 to %2 is damaged")
                              .arg(firstRecord)
                              .arg(firstRecord + block.records - 1));
    }

    m_recent.push_front(opened);
    if (m_recent.size() > kRecentBlocks)
        m_recent.pop_back();
    return opened;
}

} // namespace fenhao
