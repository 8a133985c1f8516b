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

    /// Whether add() takes it.
    static bool suits(const RawRecord &record);

    /// `lineStep` is how many lines it lies after the last record.
    void add(std::string_view record, std::int64_t lineStep);

    std::size_t size() const { return m_size; }
    /// How much of that is not models.
    std::size_t changeBytes() const { return m_changeBytes; }
    /// Leaves the writer empty.
    std::string finish();

private:
    struct Model
    {
        std::size_t at = 0;
        std::size_t size = 0;
    };

    std::size_t nearestModel(std::size_t size) const;

    /// Longer than `m_size`, as words are written whole.
    std::string m_bytes;
    std::size_t m_size = 0;
    std::size_t m_changeBytes = 0;
    std::vector<Model> m_models;
    std::array<char, kLongestRecord + kLanePadding> m_record{};
};

/// What a DeltaWriter made, with any record at hand.
class DeltaBlock
{
public:
    using Buffer = std::array<char, DeltaWriter::kLongestRecord + kLanePadding>;

    /// False for a zstd frame.
    static bool recognises(std::string_view data);
    /// There is none if the data is damaged.
    static std::optional<DeltaBlock> open(std::string_view data, std::int64_t firstLine);

    std::size_t size() const { return m_entries.size(); }
    std::size_t bytesInMemory() const { return m_padded.size() + m_entries.size() * sizeof(Entry); }
    /// It borrows from the block or the buffer. There is none if it is damaged.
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
    /// The entry of each.
    std::vector<std::size_t> m_models;
};

} // namespace fenhao
