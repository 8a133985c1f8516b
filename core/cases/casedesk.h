#pragma once

#include "core/api/values/funds.h"
#include "core/api/values/totals.h"
#include "core/cases/casebook.h"

namespace fenhao {

/// What is wrong with a key, whatever its own verdict.
struct KeyFinding
{
    CaseKind kind = CaseKind::AbsentFromBill;
    Verdict verdict = Verdict::MissingChannel;
    FieldSet fields;
    Day day;
    std::string orderNo;
    Money atRisk;
    std::optional<Money> delta;
    Instant time;
    Money amount;
};

/// Opens, closes and reopens cases as the records demand. A key only ever has one case of each kind, which is reopened
/// when needed. Everything runs inside a write transaction.
class CaseDesk
{
public:
    explicit CaseDesk(Workspace &workspace)
        : m_workspace(workspace)
        , m_book(workspace)
    {}

    /// Opens or reopens the case of a key that still differs after its last recheck.
    void suspect(const KeyRow &key, Instant now);

    /// Updates the key's cases after new events or rules changed its outcome. May send `key` from resolved back to
    /// suspected.
    void follow(KeyRow &key, Instant now);

    /// Makes a key that still differs after the comparison with the bill skip the rest of its wait.
    void escalate(KeyView key, Instant now);

    struct FeeSum
    {
        std::int64_t keys = 0;
        Minor sum = 0;
    };

    /// followFeeFinding() and followKeyFinding() open or update a finding, or clear it when they are given none.
    void followFeeFinding(CaseKind kind, const TotalsKey &account, const std::optional<FeeSum> &fees, Instant now);
    void followKeyFinding(const Key &key, EnumSet<CaseKind> kinds, const std::optional<KeyFinding> &finding,
                          Instant now);

    /// Opens or updates the case of a difference in the funds. dropFundDifference() is for one that is gone.
    void followFundDifference(const FundDifference &difference, Instant dayStart, Instant now);
    void dropFundDifference(std::int64_t caseId, Instant now);

    /// Handles a case whose records have been withdrawn. The case closes unless someone had decided it, in which event
    /// it is open until that decision is reversed.
    void dropCause(std::int64_t caseId, std::int64_t withdrawal, Instant now);

    /// Reopens the cases whose promised record has not come in time.
    void expirePromises(Instant now);

private:
    void followOpen(CaseRow &row, const KeyRow &key, Instant now);
    void followResolved(CaseRow &row, const KeyRow &key, Instant now);
    void breakLink(CaseRow &row, const KeyRow &key, Instant now);
    void reopenLinked(const CaseRow &row, Instant now);
    void withdrawFinding(CaseRow &row, Instant now);

    Workspace &m_workspace;
    CaseBook m_book;
};

/// Whether the key is as a repair or a carry-over promised.
bool bearsOut(Reason reason, Verdict verdict, FieldSet fields);

} // namespace fenhao
