#pragma once

#include "core/store/journalblock.h"
#include "core/store/keyhash.h"

#include <functional>
#include <list>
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

        RecordNo lastRecord = 0;
        Instant arrivedAt;
        Instant streamTime;
        SideSet succeeded;
        /// Its second side's success is among the uncommitted events.
        bool justPaired = false;
        /// The workspace may have a row for it.
        bool tracked = false;
        Shelf shelf = Shelf::Settled;

        std::string_view key() const { return std::string_view(packed).substr(0, keySize); }
        std::string_view facts() const { return std::string_view(packed).substr(keySize); }
    };
    using Handle = std::list<Entry>::iterator;
    /// Sees each unsettled entry as it leaves memory.
    using Spill = std::function<void(const Entry &)>;

    explicit Pool(std::size_t capacity);
    ~Pool();
    Q_DISABLE_COPY_MOVE(Pool)

    std::optional<Handle> find(IndexHash hash, std::string_view packedKey) const;
    /// An entry with no events, on the settled shelf.
    Handle add(IndexHash hash, std::string_view packedKey);
    /// To the end of the shelf.
    void move(Handle entry, Shelf shelf);

    std::optional<Handle> firstChanged();
    std::size_t size() const;

    /// Comes down to the capacity, and returns the last record of the latest unsettled entry to spill, or zero.
    /// Changed entries stay.
    RecordNo makeRoom(const Spill &spill = {});

private:
    struct Lookup;

    std::size_t m_capacity;
    EnumArray<Shelf, std::list<Entry>> m_shelves;
    std::unique_ptr<Lookup> m_lookup;
};

} // namespace fenhao
