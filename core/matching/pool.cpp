#include "core/matching/pool.h"

#include "core/store/prefetch.h"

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

// Room for two typical events, which saves most entries from ever growing.
constexpr std::size_t kUsualFactsBytes = 256;

/// A shelf is walked from its front, and by then its entries have left the processor's cache.
void prefetchNext(const std::list<Pool::Entry> &shelf)
{
    constexpr std::size_t kCacheLine = 64;
    if (shelf.size() < 3)
        return;
    const auto next = std::next(shelf.begin());
    for (std::size_t byte = 0; byte < std::min(next->packed.size(), kUsualFactsBytes); byte += kCacheLine)
        prefetch(&next->packed[byte]);
    prefetch(&std::next(next)->hash);
    prefetch(&std::next(next)->shelf);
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

std::optional<Pool::Handle> Pool::find(IndexHash hash, std::string_view packedKey) const
{
    const auto found = m_lookup->entries.find(Probe{hash, packedKey});
    return found == m_lookup->entries.end() ? std::nullopt : std::optional(found->entry);
}

Pool::Handle Pool::add(IndexHash hash, std::string_view packedKey)
{
    std::list<Entry> &shelf = m_shelves[Shelf::Settled];
    const auto entry = shelf.emplace(shelf.end());
    entry->hash = hash;
    entry->packed.reserve(packedKey.size() + kUsualFactsBytes);
    entry->packed = packedKey;
    entry->keySize = entry->committedSize = packedKey.size();
    m_lookup->entries.insert({hash, entry});
    return entry;
}

void Pool::move(Handle entry, Shelf shelf)
{
    m_shelves[shelf].splice(m_shelves[shelf].end(), m_shelves[entry->shelf], entry);
    entry->shelf = shelf;
}

std::optional<Pool::Handle> Pool::firstChanged()
{
    std::list<Entry> &changed = m_shelves[Shelf::Changed];
    prefetchNext(changed);
    return changed.empty() ? std::nullopt : std::optional(changed.begin());
}

std::size_t Pool::size() const
{
    return m_lookup->entries.size();
}

RecordNo Pool::makeRoom(const Spill &spill)
{
    RecordNo spilledThrough = 0;
    for (const Shelf name : {Shelf::Settled, Shelf::Unsettled}) {
        std::list<Entry> &shelf = m_shelves[name];
        for (; size() > m_capacity && !shelf.empty(); shelf.pop_front()) {
            prefetchNext(shelf);
            m_lookup->entries.erase(Slot{shelf.front().hash, shelf.begin()});
            if (name == Shelf::Unsettled)
                spilledThrough = shelf.front().lastRecord;
            if (name == Shelf::Unsettled && spill)
                spill(shelf.front());
        }
    }
    return spilledThrough;
}

} // namespace fenhao
