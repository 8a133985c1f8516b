#pragma once

#include "core/store/archive.h"
#include "core/store/feedtable.h"

namespace fenhao {

/// Told how much of a long job is done. Throwing from it abandons the job.
using ProgressReport = std::function<void(std::int64_t done, std::int64_t total)>;

/// Goes through the whole journal without the index, and hands over each key with all of its events.
/// Events are sorted into scratch files on the way, so memory stays flat however large the workspace is.
class Replay
{
public:
    /// One key's events without repeats, in the order they came, and the record that each came from.
    using KeyVisit = std::function<void(std::span<const Event> events, std::span<const RecordNo> records)>;
    /// A record that does not read as an event.
    using RejectionVisit = std::function<void(const ArchivedRecord &)>;

    /// Inside a transaction. Returns what it counted.
    static RecordCounts run(Workspace &workspace, const KeyVisit &visitKey, const RejectionVisit &visitRejection = {},
                            const ProgressReport &progress = {});
};

} // namespace fenhao
