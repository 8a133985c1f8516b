#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/keyrow.h"
#include "core/api/values/reasons.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/decisiontable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// The steps that a case can take, each stored together with its audit entry. The desks decide which to take.
/// Everything runs inside a write transaction.
class CaseBook
{
    Q_DECLARE_TR_FUNCTIONS(CaseBook)

public:
    /// A step of a decision changes this many of its cases in its own transaction. The rest wait in the DecisionQueue.
    static constexpr std::int64_t kCasesAtOnce = 500;

    explicit CaseBook(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Returns whether the figures differ from those that the case had.
    static bool copyFigures(CaseRow &row, const KeyRow &key);

    /// Returns the note, trimmed. Throws Failure if it is too long.
    static QString checkedNote(const QString &note);

    /// existing() and asSeen() throw Failure if there is no such case. asSeen() also does if it has changed since the
    /// person saw it.
    CaseRow existing(std::int64_t id);
    CaseRow asSeen(const CaseStamp &stamp);

    void open(CaseRow &row, const AuditStamp &act, AuditDetail detail = {});
    /// Opens the case again like open(), but keeps its age and due time.
    void reinstate(CaseRow &row, const AuditStamp &act, AuditDetail detail);
    void relapse(CaseRow &row, Relapse why, Instant now);
    void clear(CaseRow &row, Instant now, AuditDetail detail = {});
    void resolve(CaseRow &row, const Decision &decision, const AuditStamp &act);
    /// The reason that stood before its latest resolution, and stands again if that is undone.
    std::optional<Reason> replacedReason(const CaseRow &row);
    void bearOut(CaseRow &row, Instant now);

    /// Records that an open case's facts have changed.
    void revise(CaseRow &row, Instant now);
    /// Enters an open case's figures in the audit log, unless they are those of its last entry there.
    void logFigures(const CaseRow &row, Instant now);

    /// Stores the case, with an audit entry for an action that does not change its state.
    void log(CaseRow &row, AuditAction action, const AuditStamp &act, AuditDetail detail = {});

    /// Ends a proposal, and frees its cases.
    void dropProposal(Decision decision, DecisionState state, const AuditStamp &act, const QString &note = {});
    /// Frees one case of a decision that it will not be resolved by.
    void release(CaseRow &row, DecisionState state, const AuditStamp &act, const QString &note = {});

    std::optional<KeyRow> keyOf(const CaseRow &row);
    /// Moves a difference's key, if it is at the stage `from`.
    void moveKey(const CaseRow &row, Stage from, Stage to);

private:
    void lapse(CaseRow &row, Instant now);
    void record(CaseRow &row, AuditAction action, const AuditStamp &act, AuditDetail detail);

    Workspace &m_workspace;
};

} // namespace fenhao
