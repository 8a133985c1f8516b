#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/reasons.h"
#include "core/cases/casebook.h"

namespace fenhao {

/// The work on a case that decides nothing. All but assignInTurns() and saveAttachment() run inside a write
/// transaction, and all throw Failure.
class TicketDesk
{
    Q_DECLARE_TR_FUNCTIONS(TicketDesk)

public:
    static constexpr qint64 kMostAttachedMiB = 20;

    explicit TicketDesk(Workspace &workspace)
        : m_workspace(workspace)
        , m_book(workspace)
    {}

    /// A key has one ticket: a further call is a comment on it, or reopens it. Returns its number.
    /// A key with no channel stands for a number under which nothing is known.
    std::int64_t openTicket(const Key &key, const QString &question, const AuditStamp &act);

    void comment(std::int64_t caseId, const QString &text, const AuditStamp &act);
    void assign(const Assignment &assignment, const AuditStamp &act);
    /// Works like assign(), outside any transaction. Many cases are checked first, and then changed in short
    /// transactions.
    void assignInTurns(const Assignment &assignment, const AuditStamp &act);
    void attach(std::int64_t caseId, const Upload &upload, const AuditStamp &act);
    void saveAttachment(std::int64_t id, const Download &download);

private:
    QString knownOwner(const QString &typed);

    Workspace &m_workspace;
    CaseBook m_book;
};

} // namespace fenhao
