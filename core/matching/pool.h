#pragma once

#include "core/matching/arrival.h"

#include <deque>
#include <functional>
#include <unordered_set>

namespace fenhao {

enum class Shelf : std::uint8_t { Changed, Unsettled, Settled };
constexpr auto namesOf(Shelf)
{
    return names("changed", "unsettled", "settled");
}

/// The keys that are held in memory, each in one of three queues called shelves. The workspace has everything here that
/// was committed, so eviction loses nothing. Settled keys, which are only a cache, are evicted first, and then the
/// unsettled keys that have waited longest. Changed keys stay until they are committed.
class Pool
{
public:
    struct Entry
    {
        IndexHash hash = 0;
        /// The packed key, then the facts of each distinct event.
        std::string packed;
        std::size_t keySize = 0;
        /// How much of `packed` the workspace already reflects.
        std::size_t committedSize = 0;
        /// A set for recognising repeats, built only for a key with so many events that scanning `packed` would be
        /// slow.
        std::unique_ptr<std::unordered_set<std::string>> distinctFacts;

        Trail trail;
        /// The id of the key's row in the workspace, or zero if it has none.
        std::int64_t rowId = 0;
        Shelf shelf = Shelf::Settled;
        /// Matches the ticket of the entry's current Place on its shelf. It is zero while the entry is unused.
        std::uint64_t ticket = 0;

        std::string_view key() const { return std::string_view(packed).substr(0, keySize); }
        std::string_view facts() const { return std::string_view(packed).substr(keySize); }
    };
    using Handle = Entry *;
    /// Called with each unsettled entry just before it is evicted.
    using Spill = std::function<void(const Entry &)>;

    explicit Pool(std::size_t capacity);
    ~Pool();
    Q_DISABLE_COPY_MOVE(Pool)

    /// Returns null if the key is not in memory.
    Handle find(IndexHash hash, std::string_view packedKey) const;
    /// Adds an entry with no events at the end of `shelf`.
    Handle add(IndexHash hash, std::string_view packedKey, Shelf shelf);
    /// Moves the entry to the end of `shelf`.
    void move(Handle entry, Shelf shelf);

    /// Returns the entry that has been on the shelf longest, or null if the shelf is empty.
    Handle first(Shelf shelf);
    std::size_t size() const;

    /// Evicts entries until the pool is within its capacity, but never changed ones. Returns the last record of the
    /// last unsettled entry that it evicted, or zero.
    RecordNo makeRoom(const Spill &spill = {});

private:
    struct Lookup;
    /// A shelf is a queue and not a linked list, so that the entries ahead can be prefetched. An entry that moves gets
    /// a new ticket and leaves its old Place behind, which the stale ticket marks as vacant.
    struct Place
    {
        Handle entry = nullptr;
        std::uint64_t ticket = 0;

        bool isVacant() const { return entry->ticket != ticket; }
    };

    void release(Handle entry);

    std::size_t m_capacity;
    std::deque<Entry> m_entries;
    std::vector<Handle> m_unused;
    EnumArray<Shelf, std::deque<Place>> m_shelves;
    std::uint64_t m_lastTicket = 0;
    std::unique_ptr<Lookup> m_lookup;
};

} // namespace fenhao
