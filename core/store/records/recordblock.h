#pragma once

#include "core/store/records/deltacode.h"

#include <memory>
#include <vector>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace fenhao {

/// Records from one origin, compressed together.
struct RecordBlock
{
    Origin origin;
    std::int64_t records = 0;
    std::int64_t firstLine = 0;
    std::string data;
    /// The range of the block's event times, which is empty if it has no events.
    std::optional<Instant> earliest{};
    std::optional<Instant> latest{};
    /// The SHA-256 of `data`.
    std::string digest{};
};

/// Gathers records into blocks. It needs no workspace, so the work can be done off the thread that writes.
class BlockWriter
{
public:
    BlockWriter();

    /// `time` is the record's event time, if it reads as an event.
    void add(const RawRecord &record, std::optional<Instant> time = {});
    bool isEmpty() const { return m_records == 0; }
    bool isFull() const;

    RecordBlock finish(const Origin &origin);

private:
    void addPlainly(const RawRecord &record, std::int64_t lineStep);
    void giveUpDeltas();
    std::string compress();

    DeltaWriter m_deltas;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s *)> m_context;
    /// The input for zstd. It stays empty while the block is being delta-coded.
    std::string m_plain;
    std::int64_t m_records = 0;
    std::size_t m_recordBytes = 0;
    std::int64_t m_firstLine = 0;
    std::int64_t m_lastLine = 0;
    std::optional<Instant> m_earliest;
    std::optional<Instant> m_latest;
};

/// A block's records, ready to read.
struct OpenBlock
{
    RecordNo firstRecord = 0;
    Origin origin;
    std::vector<RawRecord> records;
    std::string plain;

    bool holds(RecordNo number) const { return number >= firstRecord && number < firstRecord + std::ssize(records); }
    const RawRecord &record(RecordNo number) const { return records[static_cast<std::size_t>(number - firstRecord)]; }
};

class BlockReader
{
public:
    BlockReader();

    /// Decodes a block. Returns null if it is damaged.
    std::shared_ptr<const OpenBlock> open(RecordNo firstRecord, const RecordBlock &block);

private:
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s *)> m_context;
};

} // namespace fenhao
