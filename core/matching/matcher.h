#pragma once

#include "core/matching/pool.h"

#include <functional>
#include <span>

namespace fenhao {

/// An event on its way in, in both forms.
struct Arrival
{
    Event event;
    std::string_view packedKey;
    std::string_view packedFacts;
    IndexHash hash = 0;
    RecordNo record = 0;
    Instant arrivedAt;
    /// When it would have arrived had the feed been read live. In a backlog, its side's watermark stands in.
    Instant streamTime;
};

/// A key whose set of events has grown. The spans last for one call.
struct KeyChange
{
    std::span<const Event> before;
    std::span<const Event> after;
    RecordNo lastRecord = 0;
    Instant arrivedAt;
    /// That of the event that decided the key.
    Instant streamTime;
    /// False only when the workspace certainly has no row for the key.
    bool tracked = false;
};

/// Brings each event to its key, however old, and tells repeats from news by comparing whole events.
class Matcher
{
public:
    /// Appends the packed facts of the events that the workspace holds for a key. If it throws, nothing is admitted.
    using Recall = std::function<void(KeyView key, IndexHash hash, std::string &packed)>;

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
        bool stored = false;
    };

    Matcher(std::size_t memoryEntries, Recall recall)
        : m_pool(memoryEntries)
        , m_recall(std::move(recall))
    {}

    Admission admit(const Arrival &arrival);
    /// Announces an arrival. Returns false if its key will have to be recalled, as things stand.
    bool expect(IndexHash hash) const { return m_pool.expect(hash); }

    /// Hands over each key that changed since the last call, once, and then brings memory down to its cap.
    /// Returns what Pool::makeRoom() does.
    RecordNo drain(const std::function<Filing(const KeyChange &)> &file, const Pool::Spill &spill = {});

    std::size_t entriesInMemory() const { return m_pool.size(); }

private:
    Pool::Handle entryFor(const Arrival &arrival);

    Pool m_pool;
    Recall m_recall;
    std::vector<Event> m_events;
};

} // namespace fenhao
