#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"

#include <QString>

#include <string>

namespace fenhao {

class Database;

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
    /// When it last gave a record, and the event time that it had reached.
    std::optional<Instant> readAt;
    std::optional<Instant> reached;
    /// Where the source counts in records and not in bytes.
    std::optional<std::int64_t> unreadRecords;
    /// It stays after the feed has recovered, with when it began.
    QString lastError;
    std::optional<Instant> failedAt;

    bool operator==(const FeedStatus &) const = default;
};

struct FeedRow
{
    std::string name;
    /// What a person asked for; the status follows.
    bool paused = false;
    FeedStatus status;
    RecordCounts counts;
};

class FeedTable
{
public:
    explicit FeedTable(Database &database)
        : m_database(database)
    {}

    /// A blank row for a feed that has never been read.
    FeedRow read(const std::string &name);
    std::vector<std::string> pausedNames();

    void save(const std::string &name, const FeedStatus &status);
    void count(const std::string &name, const RecordCounts &added);
    void setPaused(const std::string &name, bool paused);

private:
    Database &m_database;
};

} // namespace fenhao
