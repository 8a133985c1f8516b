#pragma once

#include "core/store/auditlog.h"
#include "core/store/quarantinetable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

struct Retried
{
    /// These are on their way in again.
    std::int64_t readable = 0;
    std::int64_t unreadable = 0;
};

/// What people do with the open records in quarantine. Each works through those that the filter allows in
/// transactions of its own, leaves audit entries, and throws Failure.
class QuarantineDesk
{
    Q_DECLARE_TR_FUNCTIONS(QuarantineDesk)

public:
    explicit QuarantineDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Reads them under the latest configuration. With `profile`, tables and JSON are read through that mapping.
    Retried retry(const QuarantineFilter &filter, const std::string &profile, const Act &act);
    /// Returns how many there were.
    std::int64_t dismiss(const QuarantineFilter &filter, const QString &reason, const Act &act);

private:
    /// `decide` changes the row, which is then stored.
    void forEachOpen(QuarantineFilter filter, AuditEntry entry, const std::function<void(QuarantineRow &)> &decide);

    Workspace &m_workspace;
};

} // namespace fenhao
