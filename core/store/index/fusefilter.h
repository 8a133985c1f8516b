#pragma once

#include "core/model/keyhash.h"

#include <QtEndian>

#include <span>

namespace fenhao {

/// Like a Bloom filter, it says "certainly not there" or "look and see", never "there". It cannot be added to, and in
/// return 2.4 bytes a hash send only one stranger in 65,536 to look.
/// This is Graf and Lemire's binary fuse filter: a hash's fingerprint is the exclusive or of three slots that it picks
/// in neighbouring segments. Filters are stored in workspaces, so the way it picks never changes.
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
    /// Makes room to read a stored filter into. False if none can be of that size.
    [[nodiscard]] bool resize(std::int64_t bytes);
    std::span<char> bytes() { return {reinterpret_cast<char *>(m_slots.data()), m_slots.size() * sizeof(Slot)}; }
    /// The few of its bytes that the answer for `hash` depends on.
    std::span<char> bytesFor(IndexHash hash);

private:
    using Slot = std::uint16_t;
    using Places = std::array<std::uint32_t, 3>;

    void layOut(std::size_t size);
    /// False if these hashes cannot be fitted at this size.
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
    // These follow from the number of slots, so nothing else is stored.
    std::uint64_t m_seed = 0;
    std::uint32_t m_segment = 0;
    std::uint32_t m_firstPlaces = 0;
};

} // namespace fenhao
