#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/summary.h"

#include <QStringList>

namespace fenhao {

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
    /// This says why the records could not be checked, where an archive that is out of reach was not to count as a
    /// fault.
    QString archiveAway;

    void addFault(const QString &message);
};

} // namespace fenhao
