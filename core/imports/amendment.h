#pragma once

#include "core/api/values/keyrow.h"
#include "core/base/progress.h"
#include "core/config/rulebook.h"
#include "core/sorting/keysorter.h"
#include "core/store/index/retiredindex.h"
#include "core/store/records/recordset.h"
#include "core/store/recordscan.h"

#include <set>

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
    /// Whether some of its records are known only to the retired index.
    bool hasRetired = false;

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
    void noteKey(const Event &event);
    void gatherIndexed(const ProgressReport &progress);
    void gatherRepeats();
    std::optional<KeyRow> storedRow(std::span<const Event> events, std::span<const KeySorter::Tag> tags);
    void amend(std::span<const Event> events, std::span<const KeySorter::Tag> tags, AmendedKey &amended);

    Workspace &m_workspace;
    RuleBook m_rules;
    RecordScan m_scan;
    KeySorter m_sorter;
    KeySorter::Writers m_writers{m_sorter};
    RecordNo m_recordLogEnd;
    /// The hashes of all keys that are affected, which gatherIndexed() leaves in ascending order.
    std::vector<IndexHash> m_keys;
    RetiredIndex m_retiredIndex;
    /// These are the hashes among them whose events call for a look in the retired index.
    std::vector<IndexHash> m_oldKeys;
    RecordRanges m_removed;
    /// For each hour, this has the earliest and the latest time of the events that are removed.
    std::map<Instant, std::pair<Instant, Instant>> m_removedTimes;

    /// The affected keys' records that the index has, and the ids of all rows and unlisted keys.
    RecordSet m_indexed;
    RecordSet m_listed;
    RecordSet m_unlisted;
    RecordSet m_retired;
    /// The AmendedKey that is being visited borrows from these two.
    std::vector<Event> m_before;
    std::vector<Event> m_after;
};

} // namespace fenhao
