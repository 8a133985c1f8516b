#pragma once

#include "core/store/replay.h"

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
};

/// Works out every verdict, total and count again from the raw records, and holds the stored ones, the indexes, the
/// cases and the audit chain against that. Inside a transaction.
Verification verifyWorkspace(Workspace &workspace, const ProgressReport &progress = {});

} // namespace fenhao
