#include "core/closing/approvaldesk.h"

#include "core/access/roster.h"
#include "core/base/assertion.h"
#include "core/cases/casebook.h"
#include "core/cases/proposals.h"
#include "core/cases/quarantinedesk.h"
#include "core/closing/days.h"
#include "core/closing/months.h"
#include "core/funds/payoutdesk.h"
#include "core/imports/importer.h"
#include "core/store/workspace.h"

namespace fenhao {

Proposal ApprovalDesk::approve(std::int64_t id, const AuditStamp &act)
{
    Proposal proposal = waiting(id);
    Roster(m_workspace).requireSecondPerson(proposal.made.actor, act.actor);
    assertThat(act.actor != proposal.made.actor, "nobody approves their own proposal");
    proposal.state = DecisionState::Made;
    proposal.checker = act.actor;
    m_workspace.proposals().save(proposal);

    const AuditStamp made{proposal.made.actor, act.at};
    switch (proposal.kind) {
    case ProposalKind::File:
        // The rows are read when they are filed, so another mapping would make them other than what was approved.
        if (m_workspace.configs().read(proposal.configVersion).mappings != m_workspace.configs().latest().mappings)
            throw Failure(tr("A mapping has changed since the file was read. Reject it, and import it again."),
                          ErrorCode::Stale);
        releaseImport(m_workspace, proposal.subjectId, made, act.actor);
        break;
    case ProposalKind::Dismissal: QuarantineDesk(m_workspace).dismissApproved(proposal, act.at); break;
    case ProposalKind::QuietDay: recordQuietDay(m_workspace, proposal.day, made, act.actor); break;
    case ProposalKind::Tie: PayoutDesk(m_workspace).approve(proposal.subjectId, made, act.actor); break;
    case ProposalKind::CloseMonth:
        closeMonth(m_workspace, {proposal.day.channel, proposal.day.day}, proposal.path.toStdString(), proposal.note,
                   made, act.actor);
        break;
    case ProposalKind::Close:
        closeDay(m_workspace, proposal.day, proposal.subjectId, proposal.note, made, act.actor);
        break;
    }
    return proposal;
}

void ApprovalDesk::reject(std::int64_t id, const QString &note, const AuditStamp &act)
{
    Proposal proposal = waiting(id);
    proposal.state = DecisionState::Rejected;
    proposal.checker = act.actor;
    m_workspace.proposals().save(proposal);
    if (proposal.kind == ProposalKind::File)
        m_workspace.imports().dropHeld(proposal.subjectId);
    m_workspace.audit().append(
        {act, AuditAction::ApprovalRefused, proposal.subject(), describe(proposal, CaseBook::checkedNote(note))});
}

Proposal ApprovalDesk::waiting(std::int64_t id)
{
    Proposal proposal = m_workspace.proposals().read(id);
    if (proposal.state != DecisionState::Proposed)
        throw Failure(tr("%1 has decided on this in the meantime, so nothing was changed.").arg(proposal.checker),
                      ErrorCode::Stale);
    return proposal;
}

} // namespace fenhao
