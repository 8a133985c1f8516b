#pragma once

#include "core/config/config.h"
#include "core/store/funds/tietable.h"

namespace fenhao {

class Workspace;

/// The days that some files cover.
class CoveredDays
{
public:
    void add(Day first, Day last);
    bool has(Day day) const { return m_days.contains(day); }
    bool hasAll(Day first, Day last) const;
    std::optional<Day> last() const { return m_days.empty() ? std::nullopt : std::optional(*m_days.rbegin()); }

private:
    std::set<Day> m_days;
};

/// One channel's statements that count, and the rules that they are tied by.
struct ChannelFiles
{
    std::string channel{};
    FundRules rules;
    /// They are all of one format, and are sorted by their first day.
    std::vector<Statement> statements{};

    /// Returns the channels that have statements.
    static std::vector<ChannelFiles> of(const std::vector<Statement> &inForce, const Config &config);

    StatementFormat format() const { return statements.front().format; }
    Day firstDay() const { return statements.front().firstDay; }
    /// Returns the days on which the statements would list a trade, or a payout. `billed` has the trade bills' sums.
    CoveredDays daysListing(bool Statement::*lists, const DailySums &billed) const;
    /// Returns the parts of the name under which the channel pays.
    std::vector<std::string> payers() const;
};

} // namespace fenhao
