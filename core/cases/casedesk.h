#pragma once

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

/// Opens, closes and reopens cases as the records demand. A key has one case of a kind for good, which reopens rather
/// than being opened again. Everything runs inside a write transaction.
class CaseDesk
{
public:
    explicit CaseDesk(Workspace &workspace)
        : m_workspace(workspace)
        , m_book(workspace)
    {}

    /// The key has come off the top of the ladder.
    void suspect(const KeyRow &key, Instant now);

    /// New events or rules changed what the key's sides say. May send `key` from resolved back to suspected.
    void follow(KeyRow &key, Instant now);

    /// The bill has had its say, so a key that still differs skips the rest of its wait.
    void escalate(KeyView key, Instant now);

    struct FeeSum
    {
        std::int64_t keys = 0;
        Minor sum = 0;
    };

    /// These open, update or, when there is nothing to find, clear a finding.
    void followFeeFinding(CaseKind kind, const TotalsKey &account, const std::optional<FeeSum> &fees, Instant now);
    void followKeyFinding(const Key &key, EnumSet<CaseKind> kinds, const std::optional<KeyFinding> &finding,
                          Instant now);

    /// What the case was about has been withdrawn. It closes, unless someone had decided it: then it is open until
    /// they have reversed that.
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
