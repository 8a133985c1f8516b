#include "core/queries/notifications.h"

#include "core/store/workspace.h"

#include <QRegularExpression>

namespace fenhao {

namespace {

/// Chinese has no spaces, so only a Latin letter or a digit after the name makes it another one.
bool mentions(const QString &text, const QString &name)
{
    return text.contains(QRegularExpression(
        QStringLiteral("(?<![A-Za-z0-9])[@＠]%1(?![A-Za-z0-9]|[._-][A-Za-z0-9])").arg(QRegularExpression::escape(name)),
        QRegularExpression::CaseInsensitiveOption));
}

std::optional<Notification::Kind> kindOf(const AuditEntry &entry, const Operator &person)
{
    using enum Notification::Kind;
    if (person.isNamed(entry.act.actor))
        return std::nullopt;
    if (entry.action == AuditAction::CaseAssigned)
        return person.isNamed(entry.text("owner")) ? std::optional(Assigned) : std::nullopt;
    if (entry.action == AuditAction::CaseCommented)
        return mentions(entry.text("note"), person.name) ? std::optional(Mentioned) : std::nullopt;
    return allows(person.role, Right::Approve) ? std::optional(ToApprove) : std::nullopt;
}

bool stillWaits(Workspace &workspace, const AuditEntry &entry)
{
    if (entry.action == AuditAction::ResolutionProposed)
        return workspace.decisions().read(entry.text("decision").toLongLong()).state == DecisionState::Proposed;
    if (entry.action == AuditAction::WithdrawalProposed)
        return workspace.withdrawals().read(entry.subjectId()).state == WithdrawalState::Proposed;
    return !workspace.proposals().waiting().empty();
}

} // namespace

Notifications notificationsFor(Workspace &workspace, const Operator &person, std::int64_t afterEntry)
{
    using enum AuditAction;
    Notifications news{workspace.audit().size(), {}};
    const AuditFilter filter{
        .actions = {CaseAssigned, CaseCommented, ResolutionProposed, WithdrawalProposed, ApprovalRequested},
        .afterEntry = afterEntry};
    workspace.audit().forEach(filter, [&](const AuditEntry &entry) {
        const std::optional<Notification::Kind> kind = kindOf(entry, person);
        if (!kind || (kind == Notification::Kind::ToApprove && !stillWaits(workspace, entry)))
            return;
        const std::int64_t caseId = entry.subject.starts_with("case ") ? entry.subjectId() : 0;
        auto own = std::ranges::find_if(news.all, [&](const Notification &other) {
            return other.kind == kind && other.actor == entry.act.actor && (other.caseId == 0) == (caseId == 0);
        });
        if (own == news.all.end())
            own = news.all.insert(own, {*kind, entry.act.actor, 0, caseId});
        own->cases += caseId != 0 && (own->cases == 0 || caseId != own->caseId) ? 1 : 0;
    });
    return news;
}

} // namespace fenhao
