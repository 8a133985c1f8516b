#pragma once

#include "core/store/keyhash.h"
#include "core/store/prefetch.h"

namespace fenhao {

/// Says "certainly not there" or "look and see", never "there". All of a hash's bits fall in one cache line.
class BloomFilter
{
public:
    /// With two bytes for each hash, about one new hash in a thousand gets a second look.
    explicit BloomFilter(std::int64_t bytes)
        : m_bits((static_cast<std::size_t>(bytes) / kBlockBytes + 1) * kBlockBytes, '\0')
    {}

    /// Empty if `bits` cannot be a filter's.
    static std::optional<BloomFilter> fromBits(std::string_view bits)
    {
        if (bits.empty() || bits.size() % kBlockBytes != 0)
            return std::nullopt;
        BloomFilter filter(0);
        filter.m_bits = bits;
        return filter;
    }

    std::string_view bits() const { return m_bits; }

    void add(IndexHash hash)
    {
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const auto [byte, mask] = place(hash, lane);
            m_bits[byte] = static_cast<char>(static_cast<unsigned char>(m_bits[byte]) | mask);
        }
    }

    void expect(IndexHash hash) const { prefetch(&m_bits[place(hash, 0).first]); }

    bool mayContain(IndexHash hash) const
    {
        // With no branch on a bit, the lookups in several filters wait for memory together.
        unsigned missing = 0;
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const auto [byte, mask] = place(hash, lane);
            missing |= mask & ~static_cast<unsigned>(static_cast<unsigned char>(m_bits[byte]));
        }
        return missing == 0;
    }

private:
    static constexpr std::size_t kBlockBytes = 32;
    static constexpr std::size_t kLanes = 8;

    // Blocks are in hash order, so a merge fills the filter from front to back.
    std::pair<std::size_t, unsigned> place(IndexHash hash, std::size_t lane) const
    {
        const std::size_t block = ((hash >> 32U) * (m_bits.size() / kBlockBytes)) >> 32U;
        const auto bit = static_cast<unsigned>(((hash >> 8U) * 0x9E3779B97F4A7C15ULL) >> (24 + 5 * lane)) & 31U;
        return {block * kBlockBytes + lane * 4 + bit / 8, 1U << (bit % 8)};
    }

    std::string m_bits;
};

} // namespace fenhao
