#pragma once

#include "core/matching/newcomers.h"
#include "core/matching/pool.h"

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
    /// Appends the packed facts of the events that the workspace holds for a key, and returns the id of its row, or
    /// zero. If it throws, nothing is admitted.
    using Recall = std::function<std::int64_t(KeyView key, IndexHash hash, std::string &packed)>;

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

    Matcher(std::size_t memoryEntries, Recall recall)
        : m_pool(memoryEntries)
        , m_recall(std::move(recall))
    {}

    /// Its packed key and facts must last until the next drain().
    Admission admit(const Arrival &arrival);
    /// Announces an arrival. Returns false if its key will have to be recalled, as things stand.
    bool expect(IndexHash hash);

    /// Hands over each key that changed since the last call, once, and then brings memory down to its cap.
    /// Returns what Pool::makeRoom() does.
    RecordNo drain(const File &file, const Pool::Spill &spill = {});

    std::size_t entriesInMemory() const { return m_pool.size(); }

private:
    Pool::Handle moveToPool(const Newcomers::Entry &newcomer);
    Pool::Handle restore(const Arrival &arrival, std::string_view facts, std::int64_t rowId);
    Admission admitToPool(Pool::Entry &entry, const Arrival &arrival);
    void fileNewcomers(const File &file);
    void fileChanged(const File &file);
    void shelve(Pool::Entry &entry, const Filing &filing);

    Newcomers m_newcomers;
    Pool m_pool;
    Recall m_recall;
    std::vector<Event> m_events;
    std::vector<Pool::Handle> m_unsettled;
};

} // namespace fenhao
