#pragma once

#include "core/api/values/verification.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

namespace fenhao {

/// Checks the hash chains, and that the tables are as the audit log left them. It reads no record, and adds what it
/// finds to `result`.
class TrailVerifier
{
    Q_DECLARE_TR_FUNCTIONS(TrailVerifier)

public:
    TrailVerifier(Workspace &workspace, Verification &result)
        : m_workspace(workspace)
        , m_result(result)
    {}

    void checkAudit(std::int64_t firstEntry);
    void checkSeal(const Seal &seal);
    void checkRecordLog(RecordNo lastTrusted);
    void checkImports();
    void checkWithdrawals();
    void checkDays();

private:
    Workspace &m_workspace;
    Verification &m_result;
};

} // namespace fenhao
