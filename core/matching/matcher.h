#pragma once

#include "core/matching/pool.h"
#include "core/matching/uncommittedkeys.h"

#include <functional>
#include <span>

namespace fenhao {

/// A key whose set of events has grown. The spans last for one call.
struct KeyChange
{
    std::span<const Event> before;
    std::span<const Event> after;
    IndexHash hash = 0;
    RecordNo lastRecord = 0;
    Instant arrivedAt;
    /// That of the event that decided the key.
    Instant streamTime;
    /// That of its row in the workspace, or zero.
    std::int64_t rowId = 0;
};

/// Brings each event to its key, however old, and tells repeats from news by comparing whole events.
class Matcher
{
public:
    /// What the workspace holds for an arrival's key.
    struct Recalled
    {
        /// The packed facts of its events.
        std::string facts{};
        /// That of its row, or zero.
        std::int64_t rowId = 0;
        /// The arrival is one of those events, and the rest was not looked for.
        bool repeat = false;
    };
    /// If it throws, nothing is admitted.
    using Recall = std::function<Recalled(const Arrival &)>;
    /// False only if the workspace has no key with this hash.
    using MayKnow = std::function<bool(IndexHash hash)>;

    struct Admission
    {
        bool repeat = false;
        /// The ids in the event that its key may not have had.
        FieldSet newIds{};
    };

    /// What became of a changed key.
    struct Filing
    {
        bool settled = true;
        std::int64_t rowId = 0;
    };
    using File = std::function<Filing(const KeyChange &)>;
    /// Returns whether that was all that the key needed.
    using Settle = std::function<bool(const KeyChange &)>;

    Matcher(std::size_t memoryEntries, Recall recall, MayKnow mayKnow)
        : m_pool(memoryEntries)
        , m_recall(std::move(recall))
        , m_mayKnow(std::move(mayKnow))
    {}

    /// Its packed key and facts must last until the next drain().
    Admission admit(const Arrival &arrival);
    /// These three announce an arrival as it comes nearer, so that its memory is fetched step by step.
    void prefetchSlot(IndexHash hash) const { m_uncommitted.prefetchSlot(hash); }
    void prefetchEntry(IndexHash hash) const;
    void prefetchBytes(IndexHash hash) const;

    /// Comes before drain(). Offers each new key, and forgets those that are settled. It may be on another thread.
    void settleUncommitted(const Settle &settle);
    /// Hands over each other key that changed since the last call, once, and then brings memory down to its cap.
    /// Returns what Pool::makeRoom() does.
    RecordNo drain(const File &file, const Pool::Spill &spill = {});

    std::size_t entriesInMemory() const { return m_pool.size(); }
    /// What makes a commit long: new keys with one event so far, and arrivals for keys that are not new.
    std::size_t slowKeys() const { return m_loners + m_revisits; }

private:
    Pool::Handle moveToPool(const UncommittedKeys::Entry &uncommitted);
    Pool::Handle restore(const Arrival &arrival, std::string_view facts, std::int64_t rowId);
    Admission admitUncommitted(UncommittedKeys::Entry &entry, const Arrival &arrival);
    Admission admitToPool(Pool::Entry &entry, const Arrival &arrival);
    /// It lasts until the next call.
    KeyChange changeOf(const UncommittedKeys::Entry &entry);
    void fileUncommitted(const File &file);
    void fileChanged(const File &file);
    void shelve(Pool::Entry &entry, const Filing &filing);

    UncommittedKeys m_uncommitted;
    Pool m_pool;
    Recall m_recall;
    MayKnow m_mayKnow;
    std::size_t m_loners = 0;
    std::size_t m_revisits = 0;
    /// The newcomers that were not settled.
    std::vector<UncommittedKeys::Entry> m_unfiled;
    std::vector<Event> m_events;
    std::vector<Pool::Handle> m_unsettled;
};

} // namespace fenhao
