#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/funds.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// What people decide about payouts. Everything runs inside a write transaction, and throws Failure to refuse. The
/// cases follow at the next tieFunds().
class PayoutDesk
{
    Q_DECLARE_TR_FUNCTIONS(PayoutDesk)

public:
    explicit PayoutDesk(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Where a second person is needed, this only proposes the tie, and returns the proposal's number.
    std::optional<std::int64_t> tie(HandTie tie, const AuditStamp &act);
    void approve(std::int64_t id, const AuditStamp &act, const QString &checker);
    void untie(std::int64_t id, const QString &note, const AuditStamp &act);

    /// Returns what an audit entry says of a tie.
    static AuditDetail describe(const HandTie &tie);

private:
    /// Returns the sum of the tie's payouts, and the day of the first.
    std::pair<Money, Day> check(const HandTie &tie);
    void requireOpenMonth(const std::string &channel, Day day);
    void carryOut(std::int64_t id, const HandTie &tie, const AuditStamp &act, const QString &checker);

    Workspace &m_workspace;
};

} // namespace fenhao
