#pragma once

#include "core/api/values/verification.h"
#include "core/queries/summary.h"
#include "core/store/replay.h"
#include "core/store/tables/auditlog.h"

#include <QStringList>

namespace fenhao {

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
