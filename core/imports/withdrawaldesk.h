#pragma once

#include "core/api/values/withdrawal.h"
#include "core/base/progress.h"
#include "core/base/zone.h"
#include "core/imports/effect.h"
#include "core/store/tables/withdrawaltable.h"

#include <QCoreApplication>

namespace fenhao {

/// What people decide about withdrawals. The process that runs the workspace then carries them out. The non-static
/// methods open their own transactions, and throw Failure to refuse.
class WithdrawalDesk
{
    Q_DECLARE_TR_FUNCTIONS(WithdrawalDesk)

public:
    explicit WithdrawalDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// The imports in force that a person means by a file, its SHA-256, or an import's number as `#12`. The second
    /// argument is empty unless `name` is a file.
    std::vector<ImportRow> find(const QString &name, const std::string &sha256OfFile);
    /// Changes nothing.
    Effect preview(const WithdrawalSource &source, const ProgressReport &progress = {});

    /// Where a second person is needed, it comes back only proposed.
    Withdrawn request(const WithdrawalSource &source, const QString &note, const AuditStamp &act,
                      const ProgressReport &progress = {});
    Withdrawn approve(std::int64_t id, const AuditStamp &act, const ProgressReport &progress = {});
    /// Whoever proposed the withdrawal may also reject it.
    void reject(std::int64_t id, const QString &note, const AuditStamp &act);

    /// Returns the details that every audit entry about the withdrawal has. Runs inside a transaction.
    static AuditDetail describe(Workspace &workspace, const Withdrawal &withdrawal);

private:
    void requireInForce(const WithdrawalSource &source);
    Effect allowedEffect(const WithdrawalSource &source, const ProgressReport &progress);
    void begin(const Withdrawal &withdrawal, Effect effect, const WithdrawalProgress &start);
    Withdrawal proposal(std::int64_t id);

    Workspace &m_workspace;
};

} // namespace fenhao
