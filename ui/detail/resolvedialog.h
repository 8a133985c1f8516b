#pragma once

#include "ui/widgets/monitor.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace fenhao {

/// Asks for the reason and the note, and stays open until the decision is stored.
class ResolveDialog : public QDialog
{
    Q_OBJECT

public:
    ResolveDialog(Workbench &workbench, CaseRow row, const QString &story, QWidget *parent);

    void accept() override;

private:
    Reason reason() const;
    void explainReason();

    Workbench &m_workbench;
    CaseRow m_case;
    QComboBox *m_reason;
    QLabel *m_consequence;
    QPlainTextEdit *m_note;
    QLabel *m_error;
    QPushButton *m_confirm;
};

} // namespace fenhao
