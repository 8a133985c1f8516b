#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;

namespace fenhao {

/// Narrows a list of cases by verdict, field, amount at risk and the time of the payment.
class CaseFilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit CaseFilterBar(const SessionModel &session, QWidget *parent = nullptr);

    /// Adds its conditions to `filter`. What cannot be read is left out, and the bar says so.
    void narrow(CaseFilter &filter);
    bool isEmpty() const;
    void clear();

signals:
    void changed();

private:
    QLineEdit *addEdit(const char *name, const QString &placeholder, const QString &example);

    const SessionModel &m_session;
    QTimer m_typingPause;
    QBoxLayout *m_row;
    QComboBox *m_verdict;
    QComboBox *m_field;
    QLineEdit *m_least;
    QLineEdit *m_most;
    QLineEdit *m_from;
    QLineEdit *m_until;
    QLabel *m_error;
};

} // namespace fenhao
