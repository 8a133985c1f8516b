#pragma once

#include "core/formats/progress.h"
#include "core/store/archive.h"
#include "core/store/feedtable.h"

namespace fenhao {

/// Goes through the whole journal without the index, and hands over each key with all of its events.
/// Events are sorted into scratch files on the way, so memory stays flat however large the workspace is.
class Replay
{
public:
    /// One key's events in the order they came, and those of their records that belong in the key index.
    using KeyVisit = std::function<void(std::span<const Event> events, std::span<const RecordNo> records)>;
    /// A record that belongs in quarantine.
    using RejectionVisit = std::function<void(const ArchivedRecord &)>;

    /// Inside a transaction. Returns what it counted.
    static RecordCounts run(Workspace &workspace, const KeyVisit &visitKey, const RejectionVisit &visitRejection = {},
                            const ProgressReport &progress = {});
};

} // namespace fenhao
