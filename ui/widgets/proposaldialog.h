#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// Shows a file, a dismissal or a day that awaits a second person, and approves or rejects it.
class ProposalDialog : public DecisionDialog
{
    Q_OBJECT

public:
    ProposalDialog(SessionModel &session, const Proposal &proposal, QWidget *parent);
};

} // namespace fenhao
