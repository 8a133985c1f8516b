#pragma once

#include "core/api/values/verification.h"
#include "core/queries/summary.h"
#include "core/store/replay.h"
#include "core/store/tables/auditlog.h"

#include <QStringList>

namespace fenhao {

/// Works out every verdict, total and count again from the raw records, and checks the stored ones, the indexes, the
/// cases and the audit chain. Runs inside a transaction.
Verification verifyWorkspace(Workspace &workspace, const ProgressReport &progress = {},
                             const std::vector<Seal> &seals = {});

/// Works like verifyWorkspace() on some days, and needs no other day's archive. It leaves out what only the whole
/// shows: the counts of records, the chargebacks and stray entries in the index. Throws Failure if the part makes no
/// sense.
Verification verifyPart(Workspace &workspace, const VerifiedPart &part, std::vector<Seal> seals, Instant now,
                        const ProgressReport &progress = {});

/// Works like verifyWorkspace() if nothing is archived, and otherwise like verifyPart() on the days that are not. If
/// one of those needs an archive that is out of reach, that is no fault, and the records are only checked against their
/// hashes.
Verification verifyUnarchived(Workspace &workspace, const ProgressReport &progress = {});

/// Checks only the audit chain and the seals, which is quick and opens no record.
Verification verifyChain(Workspace &workspace, const std::vector<Seal> &seals = {});

} // namespace fenhao
