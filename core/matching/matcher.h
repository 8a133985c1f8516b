#pragma once

#include "core/matching/pool.h"
#include "core/matching/uncommittedkeys.h"

#include <functional>
#include <span>

namespace fenhao {

/// A key that has gained events. `after` has all of them, and `before` those already committed. The spans are valid
/// only during the call that receives them.
struct KeyChange
{
    std::span<const Event> before;
    std::span<const Event> after;
    IndexHash hash = 0;
    RecordNo lastRecord = 0;
    Instant arrivedAt;
    /// The key's Trail::streamTime, which decides whether a match is late.
    Instant streamTime;
    /// The id of the key's row in the workspace, or zero if it has none.
    std::int64_t rowId = 0;
    bool wasUnlisted = false;
};

/// Brings each event to its key, however old, and recognises repeats by comparing whole events. It neither judges keys
/// nor touches the database: the caller's callbacks do both.
///
/// A key is looked for in the Pool. Failing that it goes to UncommittedKeys, which copies no bytes, with whatever can
/// be recalled of it from the workspace.
///
/// A commit calls settleUncommitted(), which disposes of the keys that need no row, and then drain(), which hands over
/// every other changed key. A key enters the Pool only if it got a row or has many events. drain() treats what it hands
/// over as committed, so after a failed transaction the Matcher must be destroyed.
class Matcher
{
public:
    /// Reads a key from the workspace. If it throws, the arrival is not admitted.
    using Recall = std::function<Recalled(const Arrival &)>;
    /// Returns false only if the workspace certainly has no key with this hash.
    using MayKnow = std::function<bool(IndexHash hash)>;

    struct Admission
    {
        bool repeat = false;
        /// The event's ids that may be new to its key, and so have to be indexed.
        FieldSet newIds{};
    };

    /// What became of a changed key.
    struct Filing
    {
        bool settled = true;
        std::int64_t rowId = 0;
    };
    using File = std::function<Filing(const KeyChange &)>;
    /// Tries to deal with a key without a row. Returns false if the key has to go to File.
    using Settle = std::function<bool(const KeyChange &)>;

    Matcher(std::size_t memoryEntries, Recall recall, MayKnow mayKnow)
        : m_pool(memoryEntries)
        , m_recall(std::move(recall))
        , m_mayKnow(std::move(mayKnow))
    {}

    /// Adds an event to its key. The bytes of the arrival's packed key and facts must stay valid until the next
    /// drain().
    Admission admit(const Arrival &arrival);
    /// Finding a key takes three dependent cache misses: its slot, its entry and its bytes. Call these in that order,
    /// each some events ahead of admit(), to overlap them.
    void prefetchSlot(IndexHash hash) const { m_uncommitted.prefetchSlot(hash); }
    void prefetchEntry(IndexHash hash) const;
    void prefetchBytes(IndexHash hash) const;

    /// Offers each uncommitted key to `settle`, and keeps only those that it declines. Call it before drain(). It may
    /// run on another thread, if nothing else uses the Matcher meanwhile.
    void settleUncommitted(const Settle &settle);
    /// Passes each remaining changed key to `file` once, and then shrinks the pool to its capacity. Returns the result
    /// of Pool::makeRoom().
    RecordNo drain(const File &file, const Pool::Spill &spill = {});

    std::size_t entriesInMemory() const { return m_pool.size(); }
    bool isInMemory(IndexHash hash, std::string_view packedKey);
    /// Counts the new keys that have one success so far, and nothing else.
    std::size_t loneKeys() const { return m_loners; }
    /// Counts the other arrivals that are likely to need a row written, which makes a commit slow.
    std::size_t slowKeys() const { return m_slow; }
    std::size_t recalledKeys() const { return m_recalled.size(); }

private:
    Pool::Handle moveToPool(const UncommittedKeys::Entry &uncommitted);
    Pool::Handle restore(IndexHash hash, std::string_view packedKey, const Recalled &recalled);
    Admission admitRecalled(Recalled recalled, const Arrival &arrival);
    Admission admitUncommitted(UncommittedKeys::Entry &entry, const Arrival &arrival);
    Admission admitToPool(Pool::Entry &entry, const Arrival &arrival);
    /// The result points into m_events, so it is valid only until the next call.
    KeyChange changeOf(const UncommittedKeys::Entry &entry);
    void fileUncommitted(const File &file);
    void fileChanged(const File &file);
    void shelve(Pool::Entry &entry, const Filing &filing);

    UncommittedKeys m_uncommitted;
    Pool m_pool;
    Recall m_recall;
    MayKnow m_mayKnow;
    std::size_t m_loners = 0;
    std::size_t m_slow = 0;
    /// The uncommitted keys point into this.
    std::deque<Recalled> m_recalled;
    /// The uncommitted keys that settleUncommitted() left for drain().
    std::vector<UncommittedKeys::Entry> m_unfiled;
    std::vector<Event> m_events;
    std::vector<Pool::Handle> m_unsettled;
};

} // namespace fenhao
