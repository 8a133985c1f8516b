#pragma once

#include "core/store/tables/proposaltable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// What a second person does with a proposal. Both methods run inside a write transaction, and throw Failure.
class ApprovalDesk
{
    Q_DECLARE_TR_FUNCTIONS(ApprovalDesk)

public:
    explicit ApprovalDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Carries out the proposed action under its maker's name.
    Proposal approve(std::int64_t id, const AuditStamp &act);
    /// Whoever made the proposal may also reject it.
    void reject(std::int64_t id, const QString &note, const AuditStamp &act);

private:
    Proposal waiting(std::int64_t id);

    Workspace &m_workspace;
};

} // namespace fenhao
