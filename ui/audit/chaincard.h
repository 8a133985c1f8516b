#pragma once

#include "core/api/values/verification.h"
#include "ui/widgets/sessionmodel.h"

#include <QFrame>
#include <QWidget>

class QLabel;
class QPushButton;

namespace fenhao {

class JobBar;

/// The state of the audit chain, and the ways to test it further.
class ChainCard : public QFrame
{
    Q_OBJECT

public:
    explicit ChainCard(SessionModel &session, QWidget *parent = nullptr);

    /// Checks the audit chain again, if it has grown and was not checked a moment ago.
    void refresh();

private:
    void verifyEverything();
    void checkSeal();
    void showOutcome(const Result<Verification> &outcome, const QString &whole);

    SessionModel &m_session;
    QLabel *m_state;
    QLabel *m_detail;
    JobBar *m_job;
    QPushButton *m_verify;
    std::int64_t m_checkedEntries = -1;
    QDeadlineTimer m_nextCheck{0};
    /// Whether the last check failed. That stops the quick check, which could miss the fault and so hide it.
    bool m_faulty = false;
};

} // namespace fenhao
