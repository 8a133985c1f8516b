#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/api/values/trends.h"
#include "core/model/vocabulary.h"

#include <functional>

namespace fenhao {

class Database;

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
    /// Visits the spans of length `span` that start at or after `from`, oldest first.
    void forEach(Duration span, Instant from, const Visit &visit);

private:
    Database &m_database;
};

} // namespace fenhao
