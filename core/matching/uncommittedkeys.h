#pragma once

#include "core/base/platform/prefetch.h"
#include "core/matching/arrival.h"

#include <span>

namespace fenhao {

/// What the workspace holds for a key.
struct Recalled
{
    /// The encoded facts of the key's events. Empty for an unknown key.
    std::string facts{};
    /// The id of the key's row, or zero if it has none.
    std::int64_t rowId = 0;
    /// Whether that row had yet to be made when the key was recalled.
    bool unlisted = false;
};

/// The keys outside the pool that have had an event since the last commit. Nearly all match before the next one, and so
/// never need a place in the pool or a copy of their events.
class UncommittedKeys
{
public:
    /// One key with up to three new events. The views point into the arrivals' bytes.
    struct Entry
    {
        IndexHash hash = 0;
        std::string_view key;
        Trail trail{};
        std::array<std::string_view, 3> packedFacts{};
        /// How many of `packedFacts` are in use. It is zero once the key has moved to the pool.
        std::size_t events = 0;
        /// Null for a key that the workspace does not know.
        const Recalled *recalled = nullptr;

        std::span<const std::string_view> facts() const { return std::span(packedFacts).first(events); }
    };

    /// Starts to fetch the memory for a find() that is soon to come.
    void prefetchSlot(IndexHash hash) const { prefetch(&m_slots[firstSlotOf(hash)]); }
    /// Guesses the result of find() from the first slot alone, without reading the entry. It can be wrong, so it is
    /// only for prefetching.
    const Entry *guess(IndexHash hash) const;
    /// Returns the one entry with this hash, which may be another key's, or null. The pointer is valid until the next
    /// add().
    Entry *find(IndexHash hash);
    Entry &add(IndexHash hash, std::string_view packedKey);

    std::span<const Entry> entries() const { return m_entries; }
    void clear();

private:
    /// A slot of an open-addressing hash table. The table is written here because a library's does not let its slots be
    /// prefetched.
    struct Slot
    {
        /// The top half of the hash, which rules out most other keys without reading their entries.
        std::uint32_t tag = 0;
        /// The entry's position in m_entries plus one, or zero for an empty slot.
        std::uint32_t entry = 0;
    };

    static constexpr std::size_t kLeastSlots = 1024;

    std::size_t firstSlotOf(IndexHash hash) const
    {
        return (hash ^ hash >> 32U) >> (64 - kHashBits) & (m_slots.size() - 1);
    }
    /// Returns the slot with this hash, or else the empty slot where it would go.
    Slot &slotOf(IndexHash hash);
    void resetSlots(std::size_t count);

    std::vector<Entry> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(kLeastSlots);
};

} // namespace fenhao
