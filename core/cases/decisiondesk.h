#pragma once

#include "core/api/values/decisionsheet.h"
#include "core/cases/casebook.h"
#include "core/store/tables/decisionqueue.h"

#include <span>

namespace fenhao {

/// What people decide about cases. A method runs inside a write transaction unless it says otherwise, and throws
/// Failure if it cannot be done whole, such as when a case is no longer as the person saw it.
///
/// The feeds wait for that transaction, so it changes only the first CaseBook::kCasesAtOnce cases. finish() sees to the
/// rest. If that is cut short, the engine does.
class DecisionDesk
{
    Q_DECLARE_TR_FUNCTIONS(DecisionDesk)

public:
    explicit DecisionDesk(Workspace &workspace)
        : m_workspace(workspace)
        , m_book(workspace)
    {}

    CaseSelection select(const CaseFilter &filter);

    /// Where a second person is needed, the decision comes back only proposed.
    Decision resolve(const Resolution &resolution, const AuditStamp &act);
    /// Works like resolve() and finish(), outside any transaction. Many cases are checked on a snapshot, and one that
    /// changes before its turn is left out of the decision.
    Decision resolveInTurns(const Resolution &resolution, const AuditStamp &act);
    /// Makes one decision that gives each case its own reason and note.
    Decision resolveAsListed(const std::vector<ListedDecision> &listed, const QString &note, const AuditStamp &act);
    /// Returns the case, or throws why it cannot be decided so. It changes nothing.
    CaseRow decidable(const ListedDecision &listed);
    Decision resolveByRule(const CaseRow &row, const AutoRule &rule, Instant now);

    void approve(std::int64_t decisionId, const AuditStamp &act);

    /// Whoever proposed the decision may also reject it.
    void reject(std::int64_t decisionId, const QString &note, const AuditStamp &act);

    /// Reopens the cases that a decision still holds, and returns how many.
    std::int64_t reverse(std::int64_t decisionId, const QString &note, const AuditStamp &act);

    /// Takes one case out of its decision. A link is undone whole.
    std::int64_t reopen(const CaseStamp &stamp, const QString &note, const AuditStamp &act);

    /// Brings all of the decision's cases up to its latest step, outside any transaction, and returns it as it then is.
    Decision finish(std::int64_t decisionId, Instant now);
    /// Does a little of that for the oldest unfinished decision. Returns false if there was none.
    bool carryOnAny(Instant now);

private:
    CaseRow decidable(const CaseStamp &stamp, Reason reason);
    /// Checks the resolution and returns its decision, with nothing stored.
    Decision draft(const Resolution &resolution, const AuditStamp &act);
    Decision decide(Decision decision, std::span<const DecisionQueue::Entry> entries);
    void carryOn(std::int64_t decisionId, std::int64_t most, Instant now);
    /// Returns false for a case that is no longer the decision's to resolve.
    bool follow(const Decision &decision, const DecisionQueue::Entry &entry, const AuditStamp &act,
                const QString &note);
    Decision asProposedFor(Decision decision, const CaseRow &row);
    void propose(CaseRow &row, const Decision &decision, const AuditStamp &act);
    void carryOut(CaseRow &row, const Decision &decision, const AuditStamp &act);
    void checkAgain(const CaseRow &row);
    Decision proposal(std::int64_t decisionId);
    void undo(CaseRow &row, const QString &note, const AuditStamp &act);

    Workspace &m_workspace;
    CaseBook m_book;
};

} // namespace fenhao
