#pragma once

#include "core/closing/days.h"
#include "core/reports/casehistory.h"
#include "core/reports/reporting.h"

namespace fenhao {

using CaseSumsByKind = std::map<std::pair<CaseKind, Currency>, CaseSums>;

/// One channel's day in the statement.
struct StatementDay
{
    DayRow row;
    /// The version of the configuration that it was closed under, or else the present one.
    std::int64_t configVersion = 0;
    ChannelConfig rules{};
    /// These are the day's cases as at the channel's last close in the range, since a carry-over gets its case only
    /// after its own day's close. The map is empty while the day is open.
    CaseSumsByKind casesAtClose{};
    CaseSumsByKind casesToday{};
    /// The write-offs and chargebacks that stand today.
    std::vector<PastCase> losses{};

    /// Whether the day has neither a record nor a file.
    bool isMissing() const
    {
        return !row.closing && row.books.tallies.empty() && row.files[Side::Channel].empty() &&
               row.files[Side::Business].empty();
    }
    /// Returns no bridges until the day has been compared.
    std::map<Currency, DayBridge> bridges() const
    {
        return row.versions.empty() ? DayFigures().bridges : row.versions.back().figures.bridges;
    }
};

/// The days that a statement covers, and the tables that have a row for each. Only the statement's own files use it.
class StatementDays
{
    Q_DECLARE_TR_FUNCTIONS(StatementDays)

public:
    explicit StatementDays(const Reporting &report);

    const std::vector<StatementDay> &all() const { return m_days; }

    /// begin() and add() put the day and the channel before the other columns. In print, an empty table is left out.
    void begin(TableHead head) const;
    void add(const StatementDay &day, Values values) const;

    void beginSide(const QString &title, const QString &note, const std::vector<TableColumn> &further = {}) const;
    void addSide(const StatementDay &day, Currency currency, const SideFigures &side, const Values &further = {}) const;
    void writeCases(const QString &title, CaseSumsByKind StatementDay::*cases) const;

private:
    void readCases();

    const Reporting &m_report;
    std::vector<StatementDay> m_days;
};

/// writeAsClosed() writes the statement's first part, which stays the same for as long as its days' seals do.
/// writeToday() writes the second, which leads from there to today.
void writeAsClosed(const Reporting &report, const StatementDays &days);
void writeToday(const Reporting &report, const StatementDays &days);

} // namespace fenhao
