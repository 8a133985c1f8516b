#pragma once

#include "core/base/platform/prefetch.h"
#include "core/matching/arrival.h"

#include <span>

namespace fenhao {

/// The keys that were first seen since the last commit. Nearly all match before the next one, and so never need a place
/// in the pool or a copy of their events.
class UncommittedKeys
{
public:
    /// It borrows its packed key and facts from the arrivals.
    struct Entry
    {
        IndexHash hash = 0;
        std::string_view key;
        Trail trail{};
        std::array<std::string_view, 3> packedFacts{};
        /// Zero once it has moved to the pool.
        std::size_t events = 0;

        std::span<const std::string_view> facts() const { return std::span(packedFacts).first(events); }
    };

    /// Starts to fetch the memory for a find() that is soon to come.
    void prefetchSlot(IndexHash hash) const { prefetch(&m_slots[firstSlotOf(hash)]); }
    /// Nearly always what find() gives, without touching the entry.
    const Entry *guess(IndexHash hash) const;
    /// The one entry under this hash, whatever its key, or null. It lasts until the next is added.
    Entry *find(IndexHash hash);
    Entry &add(IndexHash hash, std::string_view packedKey);

    std::span<const Entry> entries() const { return m_entries; }
    void clear();

private:
    /// A library's table would do, if it let its memory be fetched ahead.
    struct Slot
    {
        /// Bits of the hash that did not choose the slot.
        std::uint32_t tag = 0;
        /// Counting from 1, and zero while the slot is empty.
        std::uint32_t entry = 0;
    };

    static constexpr std::size_t kLeastSlots = 1024;

    std::size_t firstSlotOf(IndexHash hash) const
    {
        return (hash ^ hash >> 32U) >> (64 - kHashBits) & (m_slots.size() - 1);
    }
    /// The one with this hash, or else the empty one where it would go.
    Slot &slotOf(IndexHash hash);
    void resetSlots(std::size_t count);

    std::vector<Entry> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(kLeastSlots);
};

} // namespace fenhao
