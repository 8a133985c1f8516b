#include "ui/widgets/proposaldialog.h"

#include "core/api/facets/days.h"
#include "core/wording/controlstory.h"
#include "ui/widgets/parts.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace fenhao {

ProposalDialog::ProposalDialog(SessionModel &session, const Proposal &proposal, QWidget *parent)
    : DecisionDialog({tr("Approve"), tr("Proposal %1").arg(proposal.id), ControlStory::of(proposal), tr("Approve")},
                     parent)
{
    const WorkspaceStatus &status = session.status();
    const bool isOwn = proposal.made.actor == status.operatorName();
    const QString warning = isOwn ? tr("You proposed this, so someone else has to approve it.")
                                  : ControlStory::warningOnApproving(proposal.made.actor, status);
    if (!warning.isEmpty())
        addPanel(parts::named(parts::paragraph(warning, Tone::Warning), "warning"));
    setConfirmEnabled(!isOwn);

    const QPlainTextEdit *note = addNote(tr("Why, if you reject it"));
    connect(parts::named(addSideButton(isOwn ? tr("Drop it") : tr("Reject")), "rejectProposal"), &QPushButton::clicked,
            this, [this, &session, id = proposal.id, note] {
                session.decide(session.workbench().ask(call::RejectProposal{id, note->toPlainText()}),
                               tr("The proposal is rejected."));
                reject();
            });
    ask([&session, id = proposal.id] { return session.workbench().ask(call::ApproveProposal{id}); },
        [&session](const Result<Proposal> &approved) {
            emit session.message(approved->kind == ProposalKind::File
                                     ? tr("The file now counts. Compare its day again.")
                                     : tr("Proposal %1 is approved.").arg(approved->id));
        });
}

} // namespace fenhao
