#pragma once

#include "core/store/hugepages.h"
#include "core/store/keyhash.h"
#include "core/store/prefetch.h"

#include <QtEndian>

#include <cstring>

namespace fenhao {

/// Says "certainly not there" or "look and see", never "there". All of a hash's bits fall in one small block.
class BloomFilter
{
    using Block = std::array<std::uint64_t, 4>;

public:
    /// A hash's bits, which are the same in every filter.
    class Probe
    {
    public:
        explicit Probe(IndexHash hash)
            : m_hash(hash)
        {
            std::uint64_t mixed = (hash >> 8U) * 0x9E3779B97F4A7C15ULL;
            for (std::uint64_t &word : m_bits) {
                word =
                    qToLittleEndian((std::uint64_t{1} << (mixed >> 58U)) | (std::uint64_t{1} << (mixed >> 52U & 63U)));
                mixed <<= 12U;
            }
        }

    private:
        friend class BloomFilter;
        IndexHash m_hash;
        Block m_bits{};
    };

    /// With two bytes for each hash, about one new hash in a thousand gets a second look.
    explicit BloomFilter(std::int64_t bytes)
    {
        const std::size_t blocks = static_cast<std::size_t>(bytes) / sizeof(Block) + 1;
        m_blocks.reserve(blocks);
        preferHugePages(m_blocks.data(), blocks * sizeof(Block));
        m_blocks.resize(blocks);
    }

    /// Empty if `bits` cannot be a filter's.
    static std::optional<BloomFilter> fromBits(std::string_view bits)
    {
        if (bits.empty() || bits.size() % sizeof(Block) != 0)
            return std::nullopt;
        BloomFilter filter(std::ssize(bits) - 1);
        std::memcpy(filter.m_blocks.data(), bits.data(), bits.size());
        return filter;
    }

    std::string_view bits() const
    {
        return {reinterpret_cast<const char *>(m_blocks.data()), m_blocks.size() * sizeof(Block)};
    }

    void add(const Probe &probe)
    {
        Block &block = m_blocks[blockOf(probe.m_hash)];
        for (std::size_t word = 0; word < block.size(); ++word)
            block[word] |= probe.m_bits[word];
    }

    void expect(IndexHash hash) const { prefetch(&m_blocks[blockOf(hash)]); }

    bool mayContain(const Probe &probe) const
    {
        // With no branch on a bit, the lookups in several filters wait for memory together.
        const Block &block = m_blocks[blockOf(probe.m_hash)];
        std::uint64_t missing = 0;
        for (std::size_t word = 0; word < block.size(); ++word)
            missing |= probe.m_bits[word] & ~block[word];
        return missing == 0;
    }

private:
    // Blocks are in hash order, so a merge fills the filter from front to back.
    std::size_t blockOf(IndexHash hash) const { return ((hash >> 32U) * m_blocks.size()) >> 32U; }

    std::vector<Block> m_blocks;
};

} // namespace fenhao
