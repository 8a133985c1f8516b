#pragma once

#include "core/model/keyhash.h"

#include <QtEndian>

#include <span>

namespace fenhao {

/// Graf and Lemire's binary fuse filter. Like a Bloom filter, it has false positives but no false negatives. It cannot
/// be added to once built, and in return needs only 2.4 bytes per hash for a false-positive rate of 1 in 65,536.
///
/// Each hash picks three 16-bit slots in neighbouring segments, and the slots are filled so that their exclusive or is
/// the hash's fingerprint. Filters are stored in workspaces, so the way that slots are picked must never change.
class FuseFilter
{
public:
    /// No two hashes may be the same.
    explicit FuseFilter(std::span<const IndexHash> hashes = {});

    bool mayContain(IndexHash hash) const { return residueOf(hash, placesOf(hash)) == 0; }

    std::string_view view() const
    {
        return {reinterpret_cast<const char *>(m_slots.data()), m_slots.size() * sizeof(Slot)};
    }
    /// Sizes the filter so that a stored one can be read into bytes(). Returns false if no filter has that size.
    [[nodiscard]] bool resize(std::int64_t bytes);
    std::span<char> bytes() { return {reinterpret_cast<char *>(m_slots.data()), m_slots.size() * sizeof(Slot)}; }
    /// Returns the range of bytes() that mayContain(hash) reads, so that only that range need be loaded.
    std::span<char> bytesFor(IndexHash hash);

private:
    using Slot = std::uint16_t;
    using Places = std::array<std::uint32_t, 3>;

    void layOut(std::size_t size);
    /// Fills the slots. Returns false if these hashes cannot be fitted at the current size.
    bool fill(std::span<const IndexHash> hashes);

    Places placesOf(IndexHash hash) const
    {
        const auto product = static_cast<__uint128_t>(hash ^ m_seed) * 0x9E3779B97F4A7C15ULL;
        const auto mixed = static_cast<std::uint64_t>(product >> 64U) ^ static_cast<std::uint64_t>(product);
        const auto first = static_cast<std::uint32_t>((mixed >> 32U) * m_firstPlaces >> 32U);
        const auto rest = static_cast<std::uint32_t>(mixed);
        return {first, (first + m_segment) ^ (rest & (m_segment - 1)),
                (first + 2 * m_segment) ^ (rest >> 16U & (m_segment - 1))};
    }

    Slot residueOf(IndexHash hash, const Places &places) const
    {
        const Slot fingerprint = qToLittleEndian(static_cast<Slot>(hash >> (64 - kHashBits)));
        return fingerprint ^ m_slots[places[0]] ^ m_slots[places[1]] ^ m_slots[places[2]];
    }

    std::vector<Slot> m_slots;
    // The seed and the layout are derived from the number of slots, so only the slots are stored.
    std::uint64_t m_seed = 0;
    std::uint32_t m_segment = 0;
    std::uint32_t m_firstPlaces = 0;
};

} // namespace fenhao
