#include "core/cases/caseverification.h"

#include "core/access/roster.h"
#include "core/base/sha256.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

class CaseVerifier
{
    Q_DECLARE_TR_FUNCTIONS(CaseVerifier)

public:
    explicit CaseVerifier(Workspace &workspace)
        : m_workspace(workspace)
    {}

    QStringList run(const Scope &scope)
    {
        std::int64_t cases = 0;
        m_workspace.cases().forEach({.scope = scope}, [&](const CaseRow &row) {
            ++cases;
            check(row);
        });
        if (m_workspace.state().bundleDay) // a bundle's part of the log also covers other days
            return m_faults;
        if (scope == Scope() && m_workspace.audit().count(AuditAction::CaseOpened) != cases)
            m_faults << tr("a case that the audit log opened is missing");
        if (!Roster(m_workspace).matchesAudit())
            m_faults << tr("the operators are not those that the audit log left");
        return m_faults;
    }

private:
    void check(const CaseRow &row)
    {
        constexpr EnumSet<AuditAction> kSteps{AuditAction::CaseOpened, AuditAction::CaseReopened,
                                              AuditAction::CaseCleared, AuditAction::CaseResolved};
        std::optional<AuditEntry> lastStep;
        for (const AuditEntry &entry : m_workspace.audit().about(auditSubject("case", row.id))) {
            if (kSteps.contains(entry.action))
                lastStep = entry;
            if (entry.action == AuditAction::FileAttached && !isIntact(entry))
                m_faults << tr("attachment “%1” of case #%2 is missing or changed")
                                .arg(entry.text("name"), QString::number(row.id));
        }
        if (!lastStep || !followsFrom(row, *lastStep))
            m_faults << tr("case #%1 is not as the audit log left it").arg(row.id);
    }

    bool isIntact(const AuditEntry &entry)
    {
        const std::optional<Attachment> attachment =
            m_workspace.attachments().find(entry.text("attachment").toLongLong());
        return attachment && toQString(Sha256::of(attachment->bytes)) == entry.text("sha256");
    }

    bool followsFrom(const CaseRow &row, const AuditEntry &last)
    {
        if (row.state == CaseState::Open)
            return last.action == AuditAction::CaseOpened || last.action == AuditAction::CaseReopened;
        if (row.state == CaseState::Cleared)
            return last.action == AuditAction::CaseCleared;
        if (last.action != AuditAction::CaseResolved || row.decision != last.text("decision").toLongLong())
            return false;
        const Decision decision = m_workspace.decisions().read(*row.decision);
        const auto isLogged = [&last](const QString &maker, const QString &note, std::optional<Reason> reason) {
            return last.text("maker") == maker && last.text("note") == note &&
                   fromName<Reason>(last.text("reason").toStdString()) == reason;
        };
        return isLogged(row.resolvedBy, row.note, row.reason) &&
               (decision.reason == Reason::AsListed ? isLogged(decision.made.actor, row.note, row.reason)
                                                    : isLogged(decision.made.actor, decision.note, decision.reason)) &&
               last.text("checker") == decision.checker;
    }

    Workspace &m_workspace;
    QStringList m_faults;
};

} // namespace

QStringList verifyCases(Workspace &workspace, const Scope &scope)
{
    return CaseVerifier(workspace).run(scope);
}

} // namespace fenhao
