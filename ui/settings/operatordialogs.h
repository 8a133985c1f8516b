#pragma once

#include "core/api/values/status.h"
#include "core/api/workbench.h"

class QDialog;
class QWidget;

namespace fenhao {

class DecisionDialog;

/// The dialogs that ask for a name and a passphrase. Each opens at once and deletes itself.
class OperatorDialogs
{
    Q_DECLARE_TR_FUNCTIONS(OperatorDialogs)

public:
    static QDialog *signIn(Workbench &workbench, QWidget *parent, const std::function<void()> &done);

    /// `person` is empty when an operator is being added.
    static void edit(Workbench &workbench, const std::optional<Operator> &person, const std::vector<Operator> &listed,
                     QWidget *parent);
    static void confirm(Workbench &workbench, const WorkspaceStatus &status, QWidget *parent);
    static void changePassphrase(Workbench &workbench, const Operator &person, QWidget *parent);

private:
    /// Adds the two rows for a new passphrase, and opens the dialog.
    static void askToSet(DecisionDialog *dialog, Workbench &workbench, const std::function<Operator()> &person,
                         const std::optional<Operator> &seen, bool optional, const std::vector<Operator> &taken = {});
};

} // namespace fenhao
