#pragma once

#include "core/api/values/comparison.h"
#include "core/api/values/page.h"
#include "core/store/sqlite/database.h"

#include <set>

namespace fenhao {

/// The runs of T+1 with their lines, and the days that were closed on one.
class ComparisonTable
{
public:
    explicit ComparisonTable(Database &database)
        : m_database(database)
    {}

    /// Gives it an id under which lines can be added. Also clears away what a crash left long ago.
    void begin(Comparison &comparison);
    /// Gives it the day's next version, which makes it the current one.
    void complete(Comparison &comparison);
    void abandon(std::int64_t id);
    void withdraw(std::int64_t id, std::int64_t withdrawal);
    void addLine(std::int64_t comparisonId, const ComparisonLine &line);

    enum class Versions : std::uint8_t { InForce, All };
    /// A day's versions, oldest first.
    std::vector<Comparison> versions(const DayKey &day, Versions which = Versions::InForce);
    std::set<DayKey> comparedDays(Versions which = Versions::InForce);
    Page<ComparisonLine> page(const LineFilter &filter, const PageRequest &request);
    /// In the order in which they were added.
    void forEachLine(std::int64_t comparisonId, Cause cause, const std::function<void(const ComparisonLine &)> &visit);
    std::int64_t countLines(std::int64_t comparisonId, Cause cause);
    std::vector<Key> keysWith(std::int64_t comparisonId, Cause cause);

    void close(const Closing &closing);
    void reopen(const DayKey &day);
    std::optional<Closing> closing(const DayKey &day);
    /// By channel and day.
    std::vector<Closing> closings();

private:
    Database &m_database;
};

} // namespace fenhao
