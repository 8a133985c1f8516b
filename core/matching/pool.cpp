#include "core/matching/pool.h"

#include "core/base/platform/prefetch.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace fenhao {
namespace {

struct Slot
{
    IndexHash hash;
    Pool::Handle entry;
};

struct Probe
{
    IndexHash hash;
    std::string_view packedKey;
};

struct SlotHash
{
    using is_transparent = void;
    std::size_t operator()(const auto &slot) const { return slot.hash; }
};

struct SameKey
{
    using is_transparent = void;
    bool operator()(const Slot &a, const Slot &b) const { return a.entry == b.entry; }
    bool operator()(const Probe &a, const Slot &b) const { return a.hash == b.hash && a.packedKey == b.entry->key(); }
};

// Room for a key and two typical events, which saves most entries from ever growing.
constexpr std::size_t kUsualBytes = 319;
constexpr std::size_t kCacheLine = 64;
// The cache of settled keys is capped, as few keys get another event once this many have settled after them.
constexpr std::size_t kMostSettled = 20'000;
// An entry has left the processor's cache by the time it is needed. So it is prefetched 2 * kAhead places early, and
// its bytes kAhead places early.
constexpr std::size_t kAhead = 4;

void prefetchEntry(const Pool::Entry *entry)
{
    prefetch(&entry->hash);
    prefetch(&entry->trail);
    prefetch(&entry->ticket);
}

void prefetchBytes(const Pool::Entry *entry)
{
    for (std::size_t byte = 0; byte < std::min(entry->packed.capacity(), kUsualBytes); byte += kCacheLine)
        prefetch(entry->packed.data() + byte);
}

} // namespace

struct Pool::Lookup
{
    boost::unordered_flat_set<Slot, SlotHash, SameKey> entries;
};

Pool::Pool(std::size_t capacity)
    : m_capacity(capacity)
    , m_lookup(std::make_unique<Lookup>())
{}

Pool::~Pool() = default;

Pool::Handle Pool::find(IndexHash hash, std::string_view packedKey) const
{
    const auto found = m_lookup->entries.find(Probe{hash, packedKey});
    return found == m_lookup->entries.end() ? nullptr : found->entry;
}

Pool::Handle Pool::add(IndexHash hash, std::string_view packedKey, Shelf shelf)
{
    if (m_unused.empty())
        m_unused.push_back(&m_entries.emplace_back());
    Entry *entry = m_unused.back();
    m_unused.pop_back();
    if (m_unused.size() >= 2 * kAhead) {
        prefetchEntry(m_unused[m_unused.size() - 2 * kAhead]);
        prefetchBytes(m_unused[m_unused.size() - kAhead]);
    }
    entry->hash = hash;
    entry->packed.reserve(kUsualBytes);
    entry->packed = packedKey;
    entry->keySize = entry->committedSize = packedKey.size();
    m_lookup->entries.insert({hash, entry});
    move(entry, shelf);
    return entry;
}

void Pool::move(Handle entry, Shelf shelf)
{
    std::deque<Place> &places = m_shelves[shelf];
    entry->shelf = shelf;
    entry->ticket = ++m_lastTicket;
    places.push_back({entry, entry->ticket});
    if (places.size() > 2 * size())
        std::erase_if(places, std::mem_fn(&Place::isVacant));
}

Pool::Handle Pool::first(Shelf shelf)
{
    for (std::deque<Place> &places = m_shelves[shelf]; !places.empty(); places.pop_front()) {
        if (!places.front().isVacant())
            return places.front().entry;
        if (places.size() > 2 * kAhead) {
            prefetchEntry(places[2 * kAhead].entry);
            if (shelf == Shelf::Changed)
                prefetchBytes(places[kAhead].entry);
        }
    }
    return nullptr;
}

std::size_t Pool::size() const
{
    return m_lookup->entries.size();
}

RecordNo Pool::makeRoom(const Spill &spill)
{
    RecordNo spilledThrough = 0;
    for (const Shelf shelf : {Shelf::Settled, Shelf::Unsettled}) {
        const auto isCrowded = [&] { return size() > m_capacity || m_shelves[Shelf::Settled].size() > kMostSettled; };
        for (Handle entry = first(shelf); entry != nullptr && isCrowded(); entry = first(shelf)) {
            if (shelf == Shelf::Unsettled)
                spilledThrough = entry->trail.lastRecord;
            if (shelf == Shelf::Unsettled && spill)
                spill(*entry);
            release(entry);
        }
    }
    return spilledThrough;
}

void Pool::release(Handle entry)
{
    m_lookup->entries.erase(Slot{entry->hash, entry});
    // The buffer is kept for the entry's next key, unless it has grown large.
    std::string bytes = std::move(entry->packed);
    *entry = {};
    if (bytes.capacity() <= 2 * kUsualBytes)
        entry->packed = std::move(bytes);
    m_unused.push_back(entry);
}

} // namespace fenhao
