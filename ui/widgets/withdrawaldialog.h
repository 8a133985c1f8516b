#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QComboBox;
class QLineEdit;

namespace fenhao {

class JobBar;

/// Shows what a withdrawal would change, and then makes, proposes or approves it.
class WithdrawalDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// Withdraws one of a day's files.
    WithdrawalDialog(SessionModel &session, const DayRow &day, const QString &heading, QWidget *parent);
    /// Withdraws a file of statements.
    WithdrawalDialog(SessionModel &session, const ImportRow &file, QWidget *parent);
    /// Reads a feed's records of some period again.
    WithdrawalDialog(SessionModel &session, const std::string &feed, QWidget *parent);

private:
    WithdrawalDialog(SessionModel &session, const Words &words, QWidget *parent);

    void finishLayout();
    /// Throws Failure if what was typed is not a time.
    WithdrawalSource typedSource() const;
    void tryOut();
    void showEffect(const Result<Effect> &effect);
    void rejectProposal();

    SessionModel &m_session;
    QString m_verb;
    WithdrawalSource m_source;
    std::optional<Withdrawal> m_proposal;
    QComboBox *m_file = nullptr;
    QLineEdit *m_from = nullptr;
    QLineEdit *m_to = nullptr;
    JobBar *m_job;
    QLabel *m_effect;
    QLabel *m_remark;
    QPlainTextEdit *m_note = nullptr;
    QPushButton *m_reject = nullptr;
    int m_generation = 0;
};

} // namespace fenhao
