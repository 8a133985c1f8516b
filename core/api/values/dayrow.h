#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/comparison.h"
#include "core/api/values/daykey.h"
#include "core/api/values/importrow.h"
#include "core/api/values/withdrawal.h"

#include <QCoreApplication>

namespace fenhao {

enum class DayState : std::uint8_t { Expected, Late, Received, Compared, Closed };
constexpr auto namesOf(DayState)
{
    return names("expected", "late", "received", "compared", "closed");
}

/// Where a channel's day stands on its way from the bill to the close.
struct DayRow
{
    Q_DECLARE_TR_FUNCTIONS(DayRow)

public:
    DayKey key;
    DayState state = DayState::Expected;
    Instant billDue;
    /// The business side's files are our exports, and the channel side's are its bills.
    PerSide<std::vector<ImportRow>> files;
    /// Whether the channel's files cover the whole day.
    bool hasBill = false;
    /// The day's withdrawn files, each with the withdrawal that took it back.
    std::vector<std::pair<ImportRow, Withdrawal>> withdrawn;
    /// Some imported rows have yet to reach the record log.
    bool filing = false;
    /// A withdrawal or a change of rules is under way, and may still change the day.
    bool amending = false;
    /// This is the hash that Comparison::inputs would have in a comparison made now.
    std::string inputs;
    /// The day's comparisons, oldest first.
    std::vector<Comparison> versions;
    std::optional<Closing> closing;
    std::int64_t postCloseEntries = 0;
    std::int64_t carriesMatched = 0;
    std::int64_t openCases = 0;
    /// The workspace's own totals and deltas for the day, from every source.
    Totals books;
    std::vector<AuditEntry> history;
    /// The day's records have been moved to a bundle. Not every role is told where that is.
    bool isArchived = false;
    QString archivePath;
    /// Archiving was cut short before the workspace had given up the records and their space.
    bool archiveUnfinished = false;

    const Comparison *comparison() const { return versions.empty() ? nullptr : &versions.back(); }
    /// Files, retried rows, totals or rules have changed since the last comparison.
    bool isOutdated() const { return !versions.empty() && versions.back().inputs != inputs; }
    std::int64_t quarantined() const;
    /// Returns the seal of the day's close, or nothing while the day is open.
    std::optional<Seal> seal() const;
    /// Returns the audit entry of the day's close, or null while the day is open.
    const AuditEntry *close() const { return closing && !history.empty() ? &history.back() : nullptr; }

    /// Each obstacle function returns why the step cannot be taken now, or an empty string if it can.
    QString obstacleToComparing() const;
    QString obstacleToClosing() const;
    QString obstacleWhileBusy() const;
};

enum class DayList : std::uint8_t {
    /// Each day from a channel's first record or file to its last.
    Known,
    /// The known days and the days since, up to today or until the channel was retired.
    Due,
    /// The due days that are not closed.
    NotClosed,
    /// The due days that have no record or file, and whose bill is late.
    Missing
};

} // namespace fenhao
