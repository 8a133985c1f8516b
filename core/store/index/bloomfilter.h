#pragma once

#include "core/model/keyhash.h"

namespace fenhao {

/// A blocked Bloom filter: it has false positives but no false negatives. All of a hash's bits are in one 32-byte
/// block, so a test reads only that.
class BloomFilter
{
    using Block = std::array<std::uint64_t, 4>;

public:
    static constexpr std::int64_t kBlockBytes = sizeof(Block);

    /// With two bytes for each hash, the false-positive rate is about 1 in 1,000.
    explicit BloomFilter(std::int64_t blocks)
        : m_blocks(static_cast<std::size_t>(blocks))
    {}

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
        return (std::uint64_t{1} << (mixed >> 58U)) | (std::uint64_t{1} << (mixed >> 52U & 63U));
    }

    std::size_t blockOf(IndexHash hash) const
    {
        return static_cast<std::size_t>(static_cast<__uint128_t>(hash) * m_blocks.size() >> 64U);
    }

    std::vector<Block> m_blocks;
};

} // namespace fenhao
