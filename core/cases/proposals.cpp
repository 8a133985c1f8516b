#include "core/cases/proposals.h"

#include "core/base/timetext.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

namespace fenhao {

AuditDetail describe(const Proposal &proposal, const QString &note)
{
    return {{"kind", std::string(nameOf(proposal.kind))},
            {"channel", proposal.day.channel},
            {"day", proposal.day.channel.empty() ? std::string() : formatDay(proposal.day.day)},
            {"path", proposal.path.toStdString()},
            {"stake", formatAmounts(proposal.stake)},
            {"maker", proposal.made.actor.toStdString()},
            {"note", note.toStdString()}};
}

std::int64_t propose(Workspace &workspace, Proposal proposal)
{
    const bool isOfDay = proposal.kind == ProposalKind::QuietDay || proposal.kind == ProposalKind::Close ||
                         proposal.kind == ProposalKind::CloseMonth;
    for (const Proposal &other : workspace.proposals().waiting()) {
        if (isOfDay && other.kind == proposal.kind && other.day == proposal.day)
            throw Failure(QCoreApplication::translate("ApprovalDesk", "%1 has asked for this already, as proposal %2.")
                              .arg(other.made.actor, QString::number(other.id)));
    }
    proposal.configVersion = workspace.configs().latestVersion();
    workspace.proposals().save(proposal);
    workspace.audit().append(
        {proposal.made, AuditAction::ApprovalRequested, proposal.subject(), describe(proposal, proposal.note)});
    return proposal.id;
}

} // namespace fenhao
