#pragma once

#include "core/api/values/comparison.h"
#include "core/api/values/page.h"
#include "core/store/sqlite/database.h"

#include <set>

namespace fenhao {

/// Stores the T+1 comparisons with their lines, and which comparison each closed day was closed on.
class ComparisonTable
{
public:
    explicit ComparisonTable(Database &database)
        : m_database(database)
    {}

    /// Gives the comparison an id under which lines can be added. Also deletes comparisons left unfinished for over a
    /// day.
    void begin(Comparison &comparison);
    /// Gives the comparison its day's next version number, which makes it the current one.
    void complete(Comparison &comparison);
    void abandon(std::int64_t id);
    void withdraw(std::int64_t id, std::int64_t withdrawal);
    void addLine(std::int64_t comparisonId, const ComparisonLine &line);

    enum class Versions : std::uint8_t { InForce, All };
    /// A day's versions, oldest first.
    std::vector<Comparison> versions(const DayKey &day, Versions which = Versions::InForce);
    std::set<DayKey> comparedDays(Versions which = Versions::InForce);
    Page<ComparisonLine> page(const LineFilter &filter, const PageRequest &request);
    /// Adds up the lines' deltas.
    Amounts sum(const LineFilter &filter);
    /// Visits the lines in the order in which they were added.
    void forEachLine(std::int64_t comparisonId, Cause cause, const std::function<void(const ComparisonLine &)> &visit);
    std::int64_t countLines(std::int64_t comparisonId, Cause cause);
    std::vector<Key> keysWith(std::int64_t comparisonId, Cause cause);

    void close(const Closing &closing);
    void reopen(const DayKey &day);
    std::optional<Closing> closing(const DayKey &day);
    /// Returns the closed days, sorted by channel and day.
    std::vector<Closing> closings();
    std::optional<Day> lastClosedDay(std::string_view channel);
    /// Returns the channel's comparison in force that began last.
    std::optional<Comparison> latest(std::string_view channel);

private:
    Database &m_database;
};

} // namespace fenhao
