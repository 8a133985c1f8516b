#pragma once

#include "core/engine/workbench.h"
#include "ui/widgets/decisiondialog.h"

class QComboBox;

namespace fenhao {

/// Asks for the reason and the note.
class ResolveDialog : public DecisionDialog
{
    Q_OBJECT

public:
    ResolveDialog(const CaseRow &row, const QString &story, QWidget *parent);

    Resolution resolution() const;

private:
    void explainReason();

    Resolution m_resolution;
    QComboBox *m_reason;
    QLabel *m_consequence;
    QPlainTextEdit *m_note = nullptr;
};

} // namespace fenhao
