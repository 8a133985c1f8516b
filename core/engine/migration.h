#pragma once

#include "core/base/progress.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Workspace;

/// Brings a workspace of an older format up to this one, and does nothing to any other. It is one transaction, so a
/// kill or a full disk leaves the workspace as it was. No record, audit entry or closed day changes. Throws Failure.
void migrateWorkspace(const QString &path, const AuditStamp &act, const ProgressReport &progress = {});

struct Corrections
{
    std::int64_t rows = 0;
    std::int64_t keys = 0;
};

/// Reads again the imported rows that the first edition misread, and judges again the keys that stand as it judged
/// them. It leaves closed days alone. Inside a write transaction, for the holder of the RunLock while it has no
/// Recorder.
Corrections correctOpenDays(Workspace &workspace, Instant now, const ProgressReport &progress = {});

} // namespace fenhao
