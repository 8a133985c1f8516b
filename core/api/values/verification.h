#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/summary.h"

#include <QStringList>

namespace fenhao {

/// Narrows a verification, so that its cost does not depend on the workspace's age.
struct VerifiedPart
{
    /// Only these days are worked out again. With no last one, they run through today.
    std::optional<Day> firstDay{};
    std::optional<Day> lastDay{};
    /// All that came before this seal is taken on trust. Without a first day, the days start after the sealed one.
    std::optional<Seal> since{};

    bool isWhole() const { return !firstDay && !lastDay && !since; }
};

struct Verification
{
    std::int64_t records = 0;
    std::int64_t keys = 0;
    std::int64_t auditEntries = 0;
    /// Only the first hundred faults are kept. Each names its place.
    QStringList faults;
    std::int64_t faultCount = 0;
    /// This is the summary as worked out again from the raw records.
    Summary replayed;
    /// These are the audit entries that the given seals were found to match.
    std::vector<AuditEntry> sealed;
    std::string timeZone;
    bool isOfBundle = false;
    /// The days that were worked out again, unless that was all of them.
    std::optional<Day> firstDay;
    std::optional<Day> lastDay;
    /// A restore leaves this many days out.
    std::int64_t archivedDays = 0;
    /// This says why the records could not be checked, where an archive that is out of reach was not to count as a
    /// fault.
    QString archiveAway;

    void addFault(const QString &message);
};

} // namespace fenhao
