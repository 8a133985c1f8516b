#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/model/vocabulary.h"

#include <functional>

namespace fenhao {

class Database;

/// Counts of keys, or changes to them. A waiting key is neither agreed nor differing.
struct KeyCounts
{
    std::int64_t agreed = 0;
    std::int64_t differing = 0;
    std::int64_t waiting = 0;
    std::int64_t rechecking = 0;

    void count(Verdict verdict, Stage stage, std::int64_t keys);
    KeyCounts &operator+=(const KeyCounts &other);
    bool operator==(const KeyCounts &) const = default;
};

/// What changed for a channel in a span of time. Spans add up.
struct Activity
{
    std::int64_t records = 0;
    KeyCounts keys;
    /// How long after their events the channel's records arrived.
    DelayHistogram delays;

    Activity &operator+=(const Activity &other);
};

/// The history behind the charts: fine spans for the last two hours, and coarse ones for good.
class ActivityTable
{
public:
    static constexpr Duration kFineSpan = std::chrono::seconds(5);
    static constexpr Duration kCoarseSpan = std::chrono::minutes(5);
    static constexpr Duration kFineHistory = std::chrono::hours(2);

    explicit ActivityTable(Database &database)
        : m_database(database)
    {}

    void add(Instant now, const std::string &channel, const Activity &activity);

    using Visit = std::function<void(Instant start, const std::string &channel, const Activity &activity)>;
    /// Oldest first.
    void forEach(Duration span, Instant from, const Visit &visit);

private:
    Database &m_database;
};

} // namespace fenhao
