#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QComboBox;
class QLineEdit;

namespace fenhao {

/// Shows what one case or many come to, and asks for the reason and the note.
class ResolveDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// `story` says what the cases are about.
    ResolveDialog(const CaseSelection &selection, const QString &story, CasePolicy policy, QWidget *parent);

    Resolution resolution() const;

private:
    static Words wordsFor(const CaseSelection &selection, const QString &story);
    void offerDeadlines();
    void explainReason();

    CaseSelection m_selection;
    CasePolicy m_policy;
    QComboBox *m_reason;
    QComboBox *m_within;
    QLineEdit *m_refundNo;
    QLabel *m_consequence;
    QPlainTextEdit *m_note = nullptr;
};

} // namespace fenhao
