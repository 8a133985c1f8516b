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

/// The pool's memory tier. The workspace holds a copy of everything here that has been committed, so making room
/// loses nothing: settled keys, which are only a cache, go first, and then the longest waiting spill.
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
        /// Only for a key with so many events that looking through them would be slow.
        std::unique_ptr<std::unordered_set<std::string>> distinctFacts;

        Trail trail;
        /// That of its row in the workspace, or zero.
        std::int64_t rowId = 0;
        Shelf shelf = Shelf::Settled;
        /// That of its place on the shelf, and zero while the entry is unused.
        std::uint64_t ticket = 0;

        std::string_view key() const { return std::string_view(packed).substr(0, keySize); }
        std::string_view facts() const { return std::string_view(packed).substr(keySize); }
    };
    using Handle = Entry *;
    /// Sees each unsettled entry as it leaves memory.
    using Spill = std::function<void(const Entry &)>;

    explicit Pool(std::size_t capacity);
    ~Pool();
    Q_DISABLE_COPY_MOVE(Pool)

    /// Null if there is none.
    Handle find(IndexHash hash, std::string_view packedKey) const;
    /// An entry with no events.
    Handle add(IndexHash hash, std::string_view packedKey, Shelf shelf);
    /// To the end of the shelf.
    void move(Handle entry, Shelf shelf);

    /// Null if there is none.
    Handle first(Shelf shelf);
    std::size_t size() const;

    /// Comes down to the capacity, and returns the last record of the latest unsettled entry to spill, or zero.
    /// Changed entries stay.
    RecordNo makeRoom(const Spill &spill = {});

private:
    struct Lookup;
    /// A shelf is a queue and not a linked list, so that the entries ahead can be fetched in good time. An entry that
    /// moves leaves its old place behind, which then has another ticket.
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
