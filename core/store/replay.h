#pragma once

#include "core/base/progress.h"
#include "core/sorting/keysorter.h"
#include "core/store/recordreader.h"
#include "core/store/tables/feedtable.h"

namespace fenhao {

/// Goes through the whole journal without the index, and hands over each key with all of its events.
/// Events are sorted into scratch files on the way, so memory stays flat however large the workspace is.
class Replay
{
public:
    /// A record that takes no part in matching. One that does read as an event was turned away.
    using RejectionVisit = std::function<void(const StoredRecord &)>;

    /// The flags of its tags.
    static constexpr std::uint16_t kImported = 1;
    static constexpr std::uint16_t kOfFirstEdition = 2;

    /// Whether the record belongs in the key index.
    static bool isIndexed(const KeySorter::Tag &tag);
    static std::vector<RecordNo> indexedRecords(std::span<const KeySorter::Tag> tags);

    /// Inside a transaction. Returns what it counted.
    static RecordCounts run(Workspace &workspace, const KeySorter::Visit &visitKey,
                            const RejectionVisit &visitRejection = {}, const ProgressReport &progress = {});
    /// The same for some blocks only, so that a key may lack some of its events.
    static RecordCounts run(Workspace &workspace, std::span<const RecordNo> blocks, const KeySorter::Visit &visitKey,
                            const RejectionVisit &visitRejection = {}, const ProgressReport &progress = {});
};

} // namespace fenhao
