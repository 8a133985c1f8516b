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
#pragma GCC unroll 4
            for (std::size_t word = 0; word < m_bits.size(); ++word)
                m_bits[word] = bitsOf(hash, word);
        }

    private:
        friend class BloomFilter;
        IndexHash m_hash;
        Block m_bits{};
    };

    static constexpr std::int64_t kBlockBytes = sizeof(Block);

    /// With two bytes for each hash, about one new hash in a thousand gets a second look. A filter can be one of
    /// 2^partBits parts, each for the hashes with the same top bits. Put end to end, they are the whole filter.
    explicit BloomFilter(std::int64_t blocks, int partBits = 0)
        : m_partBits(partBits)
    {
        m_blocks.reserve(static_cast<std::size_t>(blocks));
        preferHugePages(m_blocks.data(), m_blocks.capacity() * sizeof(Block));
        m_blocks.resize(static_cast<std::size_t>(blocks));
    }

    /// `part` has to fit.
    void setBits(std::int64_t firstBlock, std::string_view part)
    {
        std::memcpy(&m_blocks[static_cast<std::size_t>(firstBlock)], part.data(), part.size());
    }

    std::string_view bits() const
    {
        return {reinterpret_cast<const char *>(m_blocks.data()), m_blocks.size() * sizeof(Block)};
    }

    void add(const Probe &probe)
    {
        Block &block = m_blocks[blockOf(probe.m_hash)];
#pragma GCC unroll 4
        for (std::size_t word = 0; word < block.size(); ++word)
            block[word] |= probe.m_bits[word];
    }

    void expect(IndexHash hash) const
    {
        prefetch(&m_blocks[blockOf(hash)]);
    }

    bool mayContain(const Probe &probe) const
    {
        // With no branch on a bit, the lookups in several filters wait for memory together.
        const Block &block = m_blocks[blockOf(probe.m_hash)];
        std::uint64_t missing = 0;
#pragma GCC unroll 4
        for (std::size_t word = 0; word < block.size(); ++word)
            missing |= probe.m_bits[word] & ~block[word];
        return missing == 0;
    }

    /// The same for a hash that meets only this filter, where most of its bits need not be worked out.
    bool mayContain(IndexHash hash) const
    {
        const Block &block = m_blocks[blockOf(hash)];
        return ((bitsOf(hash, 0) & ~block[0]) | (bitsOf(hash, 1) & ~block[1])) == 0 && mayContain(Probe(hash));
    }

private:
    static std::uint64_t bitsOf(IndexHash hash, std::size_t word)
    {
        const std::uint64_t mixed = (hash >> 8U) * 0x9E3779B97F4A7C15ULL << 12 * word;
        return qToLittleEndian((std::uint64_t{1} << (mixed >> 58U)) | (std::uint64_t{1} << (mixed >> 52U & 63U)));
    }

    std::size_t blockOf(IndexHash hash) const
    {
        return static_cast<std::size_t>(static_cast<__uint128_t>(hash << m_partBits) * m_blocks.size() >> 64U);
    }

    int m_partBits;
    std::vector<Block> m_blocks;
};

} // namespace fenhao
