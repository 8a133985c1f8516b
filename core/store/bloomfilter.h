#pragma once

#include "core/store/hugepages.h"
#include "core/store/keyhash.h"

#include <QtEndian>

#include <span>

namespace fenhao {

/// Says "certainly not there" or "look and see", never "there". All of a hash's bits fall in one small block.
class BloomFilter
{
    using Block = std::array<std::uint64_t, 4>;

public:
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

    std::span<char> bytes() { return {reinterpret_cast<char *>(m_blocks.data()), m_blocks.size() * sizeof(Block)}; }
    std::string_view view() const
    {
        return {reinterpret_cast<const char *>(m_blocks.data()), m_blocks.size() * sizeof(Block)};
    }
    std::int64_t offsetOf(IndexHash hash) const { return static_cast<std::int64_t>(blockOf(hash)) * kBlockBytes; }

    void add(IndexHash hash)
    {
        Block &block = m_blocks[blockOf(hash)];
#pragma GCC unroll 4
        for (std::size_t word = 0; word < block.size(); ++word)
            block[word] |= bitsOf(hash, word);
    }

    bool mayContain(IndexHash hash) const
    {
        const Block &block = m_blocks[blockOf(hash)];
        const auto missing = [&](std::size_t word) { return bitsOf(hash, word) & ~block[word]; };
        return (missing(0) | missing(1)) == 0 && (missing(2) | missing(3)) == 0;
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
