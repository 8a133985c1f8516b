#pragma once

#include "core/cases/reasons.h"
#include "core/store/auditlog.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// What T+1 found wrong with a key that matches.
struct KeyFinding
{
    CaseKind kind = CaseKind::AbsentFromBill;
    Verdict verdict = Verdict::MissingChannel;
    FieldSet fields;
    Day day;
    std::string orderNo;
    Money atRisk;
    std::optional<Money> delta;
};

/// Opens, closes and reopens cases, and writes each step to the audit log. A key has one case for good, which
/// reopens rather than being opened again. Everything runs inside a write transaction.
class CaseDesk
{
    Q_DECLARE_TR_FUNCTIONS(CaseDesk)

public:
    explicit CaseDesk(Workspace &workspace)
        : m_workspace(workspace)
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
    void followFeeFinding(CaseKind kind, const Account &account, const std::optional<FeeSum> &fees, Instant now);
    void followKeyFinding(const Key &key, const std::optional<KeyFinding> &finding, Instant now);

    /// A person's decisions. They throw Failure, having changed nothing, if the case is not as the person saw it.
    void resolve(const Resolution &resolution, const Act &act);
    void reopen(std::int64_t caseId, const QString &note, const Act &act);

private:
    CaseRow existing(std::int64_t caseId, const QString &note);
    void moveKey(const CaseRow &row, Stage from, Stage to);
    void open(CaseRow &row, const Act &act, std::map<std::string, std::string> detail = {});
    void record(CaseRow &row, CaseState state, const Act &act, std::map<std::string, std::string> detail = {});

    Workspace &m_workspace;
};

} // namespace fenhao
