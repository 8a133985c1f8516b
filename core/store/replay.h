#pragma once

#include "core/base/progress.h"
#include "core/sorting/keysorter.h"
#include "core/store/recordreader.h"
#include "core/store/tables/feedtable.h"

namespace fenhao {

/// Reads the whole record log without the index, and hands over each key with all of its events. A KeySorter groups
/// them, so memory stays bounded however large the workspace is.
class Replay
{
public:
    /// Receives each record that takes no part in matching. If it has an event, it is one of
    /// QuarantineTable::turnedAway().
    using RejectionVisit = std::function<void(const StoredRecord &)>;

    /// Deals with a key on one of shareOut()'s workers, with no use of the workspace. Returns false for a key that has
    /// to go to the KeySorter::Visit after all.
    using Shortcut = std::function<bool(std::size_t worker, std::span<const Event>, std::span<const KeySorter::Tag>)>;

    /// The bits that Replay sets in KeySorter::Tag::flags.
    static constexpr std::uint16_t kImported = 1;
    static constexpr std::uint16_t kOfFirstEdition = 2;

    /// Whether the record belongs in the key index.
    static bool isIndexed(const KeySorter::Tag &tag);
    static std::vector<RecordNo> indexedRecords(std::span<const KeySorter::Tag> tags);

    /// Replays every block, and returns the counts of records. Call it inside a transaction.
    static RecordCounts run(Workspace &workspace, const KeySorter::Visit &visitKey,
                            const RejectionVisit &visitRejection = {}, const ProgressReport &progress = {});
    /// Replays `blocks` on every core. The two visits are still called one at a time, but in no fixed order.
    static RecordCounts runOnEveryCore(Workspace &workspace, std::span<const RecordNo> blocks, const Shortcut &shortcut,
                                       const KeySorter::Visit &visitKey, const RejectionVisit &visitRejection,
                                       const ProgressReport &progress);
    /// Replays only `blocks`, so a key may lack some of its events.
    static RecordCounts run(Workspace &workspace, std::span<const RecordNo> blocks, const KeySorter::Visit &visitKey,
                            const RejectionVisit &visitRejection = {}, const ProgressReport &progress = {});
};

} // namespace fenhao
