#pragma once

#include "core/api/values/origin.h"
#include "core/base/platform/lanes.h"

#include <array>
#include <optional>
#include <vector>

namespace fenhao {

/// A feed's records differ from one another only in a few ids, times and amounts. So a block can keep a few of them
/// whole, as models, and of each other only the words in which it differs from one. That takes a fraction of the time
/// of zstd, and one record can be read back without the rest. docs/architecture.md gives the bytes.
class DeltaWriter
{
public:
    static constexpr std::size_t kLongestRecord = 2048;

    /// Whether add() accepts the record: it must not be empty, cut off or longer than kLongestRecord.
    static bool suits(const RawRecord &record);

    /// `lineStep` is the record's line number minus the previous record's.
    void add(std::string_view record, std::int64_t lineStep);

    std::size_t size() const { return m_size; }
    /// How many of the size() bytes belong to records that are not models.
    std::size_t changeBytes() const { return m_changeBytes; }
    /// Returns the block with its checksum, and leaves the writer empty.
    std::string finish();

private:
    struct Model
    {
        std::size_t at = 0;
        std::size_t size = 0;
    };

    std::size_t nearestModel(std::size_t size) const;

    /// The buffer is longer than `m_size`, as vector stores can write past the end of a word.
    std::string m_bytes;
    std::size_t m_size = 0;
    std::size_t m_changeBytes = 0;
    std::vector<Model> m_models;
    std::array<char, kLongestRecord + kLanePadding> m_record{};
};

/// Reads a block that a DeltaWriter made. Any record can be decoded by itself.
class DeltaBlock
{
public:
    using Buffer = std::array<char, DeltaWriter::kLongestRecord + kLanePadding>;

    /// Whether `data` is a delta block and not a zstd frame.
    static bool recognises(std::string_view data);
    /// Returns nothing if the data is damaged.
    static std::optional<DeltaBlock> open(std::string_view data, std::int64_t firstLine);

    std::size_t size() const { return m_entries.size(); }
    std::size_t bytesInMemory() const { return m_padded.size() + m_entries.size() * sizeof(Entry); }
    /// Decodes a record, whose bytes point into the block or into `buffer`. Returns nothing if it is damaged.
    std::optional<RawRecord> record(std::size_t index, Buffer &buffer) const;

private:
    struct Entry
    {
        std::int64_t line = 0;
        std::uint32_t at = 0;
        std::uint16_t size = 0;
        std::uint8_t model = 0;
    };

    std::string_view bodyOf(const Entry &entry) const { return {&m_padded[entry.at], entry.size}; }

    std::string m_padded;
    std::vector<Entry> m_entries;
    /// Each model's index in m_entries.
    std::vector<std::size_t> m_models;
};

} // namespace fenhao
