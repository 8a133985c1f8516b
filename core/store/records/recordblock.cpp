#include "core/store/records/recordblock.h"

#include "core/api/values/rejection.h"
#include "core/base/result.h"
#include "core/base/sha256.h"

#include <QtEndian>

#include <zstd.h>

namespace fenhao {
namespace {

// For zstd, each record follows a little-endian head: its size and cut flag (4 bytes), and lines since the last record
// (8).
constexpr std::size_t kHeadBytes = 12;
constexpr quint32 kCutFlag = 1U << 31U;
constexpr std::size_t kMostPlainBytes = 2 * kMaxRecordBytes;
constexpr int kCompressionLevel = 1;
// A zstd block is kept this small because reading one record back means decompressing all of it.
constexpr std::size_t kFullPlainBytes = std::size_t{32} * 1024;
// With 16 KiB pages, SQLite puts all but an eighth of a row of this size on one full overflow page, which wastes no
// space.
constexpr std::size_t kFullDeltaBytes = 18'500;
// Once records average more changed bytes than this, zstd's smaller blocks are worth its time.
constexpr std::size_t kMostDeltaBytesEach = 56;
constexpr std::size_t kRecordsOfGrace = 8;

std::shared_ptr<const OpenBlock> openDeltas(RecordNo firstRecord, const RecordBlock &block)
{
    const std::optional<DeltaBlock> deltas = DeltaBlock::open(block.data, block.firstLine);
    if (!deltas || std::ssize(*deltas) != block.records)
        return nullptr;
    auto opened = std::make_shared<OpenBlock>(OpenBlock{firstRecord, block.origin, {}, {}});
    opened->plain.reserve(8 * block.data.size());
    DeltaBlock::Buffer buffer{};
    std::vector<std::size_t> sizes;
    for (std::size_t i = 0; i < deltas->size(); ++i) {
        const std::optional<RawRecord> record = deltas->record(i, buffer);
        if (!record || opened->plain.size() > kMostPlainBytes)
            return nullptr;
        opened->plain += record->bytes;
        opened->records.push_back({{}, record->line});
        sizes.push_back(record->bytes.size());
    }
    std::size_t at = 0;
    for (std::size_t i = 0; i < sizes.size(); at += sizes[i++])
        opened->records[i].bytes = std::string_view(opened->plain).substr(at, sizes[i]);
    return opened;
}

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
    const std::int64_t lineStep = record.line - std::exchange(m_lastLine, record.line);
    m_recordBytes += record.bytes.size();
    const bool tooBig =
        m_deltas.changeBytes() > kMostDeltaBytesEach * (static_cast<std::size_t>(m_records) + kRecordsOfGrace);
    if (m_plain.empty() && !tooBig && DeltaWriter::suits(record)) {
        m_deltas.add(record.bytes, lineStep);
        return;
    }
    giveUpDeltas();
    addPlainly(record, lineStep);
}

bool BlockWriter::isFull() const
{
    return m_plain.size() >= kFullPlainBytes || m_deltas.size() >= kFullDeltaBytes ||
           m_recordBytes >= kMaxRecordBytes / 4;
}

void BlockWriter::addPlainly(const RawRecord &record, std::int64_t lineStep)
{
    std::array<char, kHeadBytes> head{};
    qToLittleEndian(static_cast<quint32>(record.bytes.size()) | (record.cut ? kCutFlag : 0), head.data());
    qToLittleEndian<qint64>(lineStep, &head[4]);
    m_plain.append(head.data(), head.size()).append(record.bytes);
}

void BlockWriter::giveUpDeltas()
{
    if (m_deltas.size() == 0)
        return;
    const DeltaBlock deltas = DeltaBlock::open(m_deltas.finish(), 0).value();
    DeltaBlock::Buffer buffer{};
    std::int64_t line = 0;
    for (std::size_t i = 0; i < deltas.size(); ++i) {
        const RawRecord record = deltas.record(i, buffer).value();
        addPlainly(record, record.line - std::exchange(line, record.line));
    }
}

std::string BlockWriter::compress()
{
    std::string buffer(ZSTD_compressBound(m_plain.size()), '\0');
    const std::size_t size = ZSTD_compressCCtx(m_context.get(), buffer.data(), buffer.size(), m_plain.data(),
                                               m_plain.size(), kCompressionLevel);
    if (ZSTD_isError(size) != 0)
        throw Failure(QString::fromUtf8(ZSTD_getErrorName(size)));
    m_plain.clear();
    return buffer.substr(0, size);
}

RecordBlock BlockWriter::finish(const Origin &origin)
{
    std::string data = m_deltas.size() > 0 ? m_deltas.finish() : compress();
    std::string digest = Sha256::of(data);
    m_recordBytes = 0;
    return {origin,           std::exchange(m_records, 0),   m_firstLine,
            std::move(data),  std::exchange(m_earliest, {}), std::exchange(m_latest, {}),
            std::move(digest)};
}

BlockReader::BlockReader()
    : m_context(ZSTD_createDCtx(), ZSTD_freeDCtx)
{}

std::shared_ptr<const OpenBlock> BlockReader::open(RecordNo firstRecord, const RecordBlock &block)
{
    if (DeltaBlock::recognises(block.data))
        return openDeltas(firstRecord, block);
    const auto size = ZSTD_getFrameContentSize(block.data.data(), block.data.size());
    if (size > kMostPlainBytes)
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
