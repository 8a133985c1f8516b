#include "core/store/journalblock.h"

#include "core/formats/rejection.h"
#include "core/formats/result.h"
#include "core/formats/sha256.h"

#include <QtEndian>

#include <zstd.h>

namespace fenhao {
namespace {

// Each record follows a little-endian head: its size and cut flag (4 bytes), and lines since the last record (8).
constexpr std::size_t kHeadBytes = 12;
constexpr quint32 kCutFlag = 1U << 31U;
constexpr int kCompressionLevel = 1;

} // namespace

BlockWriter::BlockWriter()
    : m_context(ZSTD_createCCtx(), ZSTD_freeCCtx)
{}

void BlockWriter::add(const RawRecord &record, std::optional<Instant> time)
{
    if (time) {
        m_earliest = std::min(*time, m_earliest.value_or(*time));
        m_latest = std::max(m_latest, time);
    }
    if (m_records++ == 0)
        m_firstLine = m_lastLine = record.line;
    std::array<char, kHeadBytes> head{};
    qToLittleEndian(static_cast<quint32>(record.bytes.size()) | (record.cut ? kCutFlag : 0), head.data());
    qToLittleEndian<qint64>(record.line - std::exchange(m_lastLine, record.line), &head[4]);
    m_plain.append(head.data(), head.size()).append(record.bytes);
}

JournalBlock BlockWriter::finish(const Origin &origin)
{
    std::string buffer(ZSTD_compressBound(m_plain.size()), '\0');
    const std::size_t size = ZSTD_compressCCtx(m_context.get(), buffer.data(), buffer.size(), m_plain.data(),
                                               m_plain.size(), kCompressionLevel);
    if (ZSTD_isError(size) != 0)
        throw Failure(QString::fromUtf8(ZSTD_getErrorName(size)));
    m_plain.clear();
    buffer.resize(size);
    return {origin,
            std::exchange(m_records, 0),
            m_firstLine,
            buffer,
            std::exchange(m_earliest, {}),
            std::exchange(m_latest, {}),
            Sha256::of(buffer)};
}

BlockReader::BlockReader()
    : m_context(ZSTD_createDCtx(), ZSTD_freeDCtx)
{}

std::shared_ptr<const OpenBlock> BlockReader::open(RecordNo firstRecord, const JournalBlock &block)
{
    const auto size = ZSTD_getFrameContentSize(block.data.data(), block.data.size());
    if (size > 2 * kMaxRecordBytes)
        return nullptr;
    auto opened = std::make_shared<OpenBlock>(OpenBlock{firstRecord, block.origin, {}, std::string(size, '\0')});
    if (ZSTD_decompressDCtx(m_context.get(), opened->plain.data(), size, block.data.data(), block.data.size()) != size)
        return nullptr;

    std::int64_t line = block.firstLine;
    std::string_view rest = opened->plain;
    while (rest.size() >= kHeadBytes) {
        const auto sizeAndFlag = qFromLittleEndian<quint32>(rest.data());
        line += qFromLittleEndian<qint64>(&rest[4]);
        const std::string_view bytes = rest.substr(kHeadBytes, sizeAndFlag & ~kCutFlag);
        opened->records.push_back({bytes, line, (sizeAndFlag & kCutFlag) != 0});
        rest.remove_prefix(kHeadBytes + bytes.size());
    }
    return rest.empty() && std::ssize(opened->records) == block.records ? opened : nullptr;
}

} // namespace fenhao
