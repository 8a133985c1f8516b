#pragma once

#include "core/base/progress.h"
#include "core/cases/finder.h"
#include "core/sorting/keysorter.h"

namespace fenhao {

/// A key that loses records or gains some. It borrows from the amendment, and lasts for one call.
struct AmendedKey
{
    struct State
    {
        std::span<const Event> events;
        Judgement judgement;
        KeyRow row;
    };

    Key key;
    /// A state is empty if no record of the key counts at that point. The row in `after` has not been given its stage
    /// yet.
    std::optional<State> before{};
    std::optional<State> after{};
    /// The change in how many of its records are repeats.
    std::int64_t repeats = 0;
    /// These records have to be added to the index: new ones, and a feed's repeat whose original is removed.
    std::vector<std::pair<RecordNo, const Event *>> unindexed{};
    /// This is a record of the key that is still indexed afterwards. The id of the key's row is preferred, if it is
    /// one.
    RecordNo anchor = 0;

    /// Whether it has another verdict, other figures or another day.
    bool changes() const;
};

/// Records that are to stop counting, and events that are to be added. It works out how each of their keys would then
/// stand, and changes nothing itself. It lasts for one transaction, and throws Failure.
class Amendment
{
public:
    Amendment(Workspace &workspace, std::int64_t expectedRecords);

    /// Removes a record that counts at present. Call it in rising order of record number.
    void remove(const StoredRecord &record);
    /// `record` is later than any in the record log so far.
    void add(const Event &event, RecordNo record, bool imported);

    /// Visits each key that is affected. Call it after the last remove() and add().
    void forEachKey(const std::function<void(const AmendedKey &)> &visit, const ProgressReport &progress);

private:
    struct Entry
    {
        Event event;
        RecordNo record = 0;
        std::uint16_t flags = 0;
    };

    void gatherRepeats();
    std::vector<Entry> entriesOf(std::span<const Event> events, std::span<const KeySorter::Tag> tags,
                                 std::span<const RecordNo> indexed);
    AmendedKey amend(const std::vector<Entry> &entries, std::span<const RecordNo> indexed);

    Workspace &m_workspace;
    Finder m_finder;
    RuleBook m_rules;
    KeySorter m_sorter;
    KeySorter::Writer m_writer{m_sorter};
    /// Repeats of a removed record are not indexed, so gatherRepeats() narrows its search with these five members.
    RecordNo m_firstRemoved = 0;
    RecordNo m_recordLogEnd;
    RecordRanges m_removed;
    std::vector<IndexHash> m_removedKeys;
    std::set<Instant> m_removedHours;
    /// The AmendedKey that is being visited borrows from these three buffers.
    std::string m_packed;
    std::vector<Event> m_before;
    std::vector<Event> m_after;
};

} // namespace fenhao
