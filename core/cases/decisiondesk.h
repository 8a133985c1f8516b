#pragma once

#include "core/api/values/decisionsheet.h"
#include "core/cases/casebook.h"

namespace fenhao {

/// What people decide about cases. Everything but select() and resolveInSteps() runs inside a write transaction, and
/// throws Failure if it cannot be done whole, such as when a case is no longer as the person saw it.
class DecisionDesk
{
    Q_DECLARE_TR_FUNCTIONS(DecisionDesk)

public:
    /// A decision is one transaction, which blocks intake, so its size is limited.
    static constexpr std::size_t kMostCases = 100'000;

    explicit DecisionDesk(Workspace &workspace)
        : m_workspace(workspace)
        , m_book(workspace)
    {}

    CaseSelection select(const CaseFilter &filter);

    /// Where a second person is needed, the decision comes back only proposed.
    Decision resolve(const Resolution &resolution, const AuditStamp &act);
    /// Resolves more cases than one decision takes. Each decision has a transaction of its own, and needs a second
    /// person if all of them together would. Returns the first, with the count of all their cases.
    Decision resolveInSteps(const Resolution &resolution, const AuditStamp &act, std::size_t casesEach = kMostCases);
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

private:
    std::vector<CaseRow> decidable(const Resolution &resolution);
    void checkAgain(const Key &key);
    Decision resolve(const Resolution &resolution, const AuditStamp &act, const std::optional<CaseTotals> &ofAllSteps);
    /// Maps a case's id to its own reason and note, in a decision that lists them.
    using Listed = std::map<std::int64_t, ListedDecision>;

    static Decision forCase(Decision decision, const CaseRow &row, const Listed &listed);
    Listed proposedFor(const Decision &decision, const std::vector<CaseRow> &rows);
    Decision decide(Decision decision, std::vector<CaseRow> rows, bool proposed, const Listed &listed = {});
    void carryOut(const Decision &decision, std::vector<CaseRow> &rows, const AuditStamp &act, const Listed &listed);
    Decision proposal(std::int64_t decisionId);
    void undo(CaseRow &row, const QString &note, const AuditStamp &act);

    Workspace &m_workspace;
    CaseBook m_book;
};

} // namespace fenhao
