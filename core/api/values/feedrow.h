#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"

#include <QString>

#include <optional>
#include <string>

namespace fenhao {

enum class FeedState : std::uint8_t { CatchingUp, Live, Paused, Missing, Failing };
constexpr auto namesOf(FeedState)
{
    return names("catching_up", "live", "paused", "missing", "failing");
}

/// Each record read is accepted, a repeat, or quarantined.
struct RecordCounts
{
    std::int64_t records = 0;
    std::int64_t duplicates = 0;
    std::int64_t quarantined = 0;

    bool operator==(const RecordCounts &) const = default;
};

struct FeedStatus
{
    FeedState state = FeedState::CatchingUp;
    QString error;
    /// Where reading resumes. Only the feed knows what it means.
    std::string position;
    std::int64_t unreadBytes = 0;
    /// `readAt` is when the feed last gave a record, and `reached` is the event time that it had got to.
    std::optional<Instant> readAt;
    std::optional<Instant> reached;
    /// This is set where the source counts its backlog in records rather than bytes.
    std::optional<std::int64_t> unreadRecords;
    /// The last error and the time that it began are kept after the feed has recovered.
    QString lastError;
    std::optional<Instant> failedAt;

    bool operator==(const FeedStatus &) const = default;
};

struct FeedRow
{
    std::string name;
    /// Whether a person has asked for a pause. `status` shows it only once the feed has stopped.
    bool paused = false;
    FeedStatus status;
    RecordCounts counts;
};

} // namespace fenhao
