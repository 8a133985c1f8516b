#include "core/matching/uncommittedkeys.h"

#include "core/base/platform/hugepages.h"

#include <bit>

namespace fenhao {
namespace {

constexpr std::size_t kSlotsPerEntry = 2;

std::uint32_t tagOf(IndexHash hash)
{
    return static_cast<std::uint32_t>(hash >> 32U);
}

} // namespace

UncommittedKeys::Slot &UncommittedKeys::slotOf(IndexHash hash)
{
    for (std::size_t at = firstSlotOf(hash);; at = (at + 1) & (m_slots.size() - 1)) {
        Slot &slot = m_slots[at];
        if (slot.entry == 0 || (slot.tag == tagOf(hash) && m_entries[slot.entry - 1].hash == hash))
            return slot;
    }
}

const UncommittedKeys::Entry *UncommittedKeys::guess(IndexHash hash) const
{
    const Slot &slot = m_slots[firstSlotOf(hash)];
    return slot.entry != 0 && slot.tag == tagOf(hash) ? &m_entries[slot.entry - 1] : nullptr;
}

UncommittedKeys::Entry *UncommittedKeys::find(IndexHash hash)
{
    const Slot &slot = slotOf(hash);
    return slot.entry == 0 ? nullptr : &m_entries[slot.entry - 1];
}

UncommittedKeys::Entry &UncommittedKeys::add(IndexHash hash, std::string_view packedKey)
{
    if (kSlotsPerEntry * m_entries.size() >= m_slots.size()) {
        resetSlots(2 * m_slots.size());
        for (std::uint32_t number = 0; const Entry &entry : m_entries)
            slotOf(entry.hash) = {tagOf(entry.hash), ++number};
    }
    slotOf(hash) = {tagOf(hash), static_cast<std::uint32_t>(m_entries.size() + 1)};
    Entry &entry = m_entries.emplace_back();
    entry.hash = hash;
    entry.key = packedKey;
    return entry;
}

void UncommittedKeys::clear()
{
    // The next commit is likely to be of the same size.
    resetSlots(std::max(kLeastSlots, std::bit_ceil(kSlotsPerEntry * m_entries.size())));
    m_entries.clear();
}

void UncommittedKeys::resetSlots(std::size_t count)
{
    m_slots.clear();
    m_slots.reserve(count);
    preferHugePages(m_slots.data(), count * sizeof(Slot));
    m_slots.resize(count);
}

} // namespace fenhao
