#pragma once

#include "core/queries/summary.h"
#include "core/store/replay.h"
#include "core/store/tables/auditlog.h"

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

/// Works out every verdict, total and count again from the raw records, and holds the stored ones, the indexes, the
/// cases and the audit chain against that. Inside a transaction.
Verification verifyWorkspace(Workspace &workspace, const ProgressReport &progress = {},
                             const std::vector<Seal> &seals = {});

/// The same, but an archive that is out of reach is no fault. The records that are here are then only held against
/// their hashes.
Verification verifyWhatIsAtHand(Workspace &workspace, const ProgressReport &progress = {});

/// Only the audit chain and the seals, which takes a moment and opens no record.
Verification verifyChain(Workspace &workspace, const std::vector<Seal> &seals = {});

} // namespace fenhao
