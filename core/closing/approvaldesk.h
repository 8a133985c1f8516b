#pragma once

#include "core/store/tables/proposaltable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// What a second person does with a proposal. Both run inside a write transaction, and throw Failure.
class ApprovalDesk
{
    Q_DECLARE_TR_FUNCTIONS(ApprovalDesk)

public:
    explicit ApprovalDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Carries the act out under its maker's name.
    Proposal approve(std::int64_t id, const AuditStamp &act);
    /// Its maker may do this too.
    void reject(std::int64_t id, const QString &note, const AuditStamp &act);

private:
    Proposal waiting(std::int64_t id);

    Workspace &m_workspace;
};

} // namespace fenhao
