#pragma once

#include "core/api/values/reportrequest.h"
#include "core/evidence/bundlewriter.h"
#include "core/store/records/archivetable.h"

namespace fenhao {

/// Moves closed days' records out of the workspace. Both public methods run outside any transaction, and throw Failure.
class Archiving
{
    Q_DECLARE_TR_FUNCTIONS(Archiving)

public:
    /// Writes a closed day's bundle, verifies it, and only then drops the records from the workspace. The totals and
    /// cases stay, and so do the records of what is still unsettled. If that was cut short before, it is finished with
    /// the bundle that was written then.
    static Archived archive(Workspace &workspace, const BundleRequest &request, const AuditStamp &act,
                            const ProgressReport &progress = {});
    /// Tells the workspace where a day's archive now is.
    static void relocate(Workspace &workspace, Day day, const QString &path, const AuditStamp &act);

private:
    static Archived finish(Workspace &workspace, const ArchiveRow &row, const ProgressReport &progress);
    static void requireClosed(Workspace &workspace, Day day, Instant now);
};

} // namespace fenhao
