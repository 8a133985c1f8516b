#pragma once

#include "core/api/values/quarantinerow.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/proposaltable.h"
#include "core/store/tables/quarantinetable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// What people do with the open records in quarantine. Each method works through the records that the filter allows, in
/// transactions of its own, leaves audit entries, and throws Failure.
class QuarantineDesk
{
    Q_DECLARE_TR_FUNCTIONS(QuarantineDesk)

public:
    explicit QuarantineDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Reads the records again under the latest configuration. If `mapping` is given, tables and JSON are read through
    /// it.
    Retried retry(const QuarantineFilter &filter, const std::string &mapping, const AuditStamp &act);
    /// If the imported rows among the records need a second person, nothing is dismissed and all the records are
    /// proposed.
    Dismissed dismiss(const QuarantineFilter &filter, const QString &reason, const AuditStamp &act);
    /// Unlike the other methods, this runs inside the caller's write transaction.
    void dismissApproved(const Proposal &proposal, Instant now);

private:
    using Records = std::vector<RecordNo>;

    /// Hands the open records to `decide` in batches, each in a transaction of its own.
    void inBatches(QuarantineFilter filter, const std::function<void(const Records &)> &decide);
    /// Sums what the records' amounts come to, as far as they can be read.
    Proposal priced(const Records &records);
    std::int64_t dismissAll(const Records &records, const Proposal &asked);
    void log(AuditEntry entry, const Records &records);

    Workspace &m_workspace;
};

} // namespace fenhao
