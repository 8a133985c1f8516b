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
    /// The first hundred, each naming its place.
    QStringList faults;
    std::int64_t faultCount = 0;
    /// What the records came to.
    Summary replayed;
    /// The close that each seal turned out to be of.
    std::vector<AuditEntry> sealed;
    std::string timeZone;
    bool isOfBundle = false;
    /// Why the records could not be gone through, where that was allowed to be no fault.
    QString archiveAway;

    void addFault(const QString &message);
};

} // namespace fenhao
