#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QComboBox;

namespace fenhao {

class JobBar;

/// Shows what new rules or tolerances would have done to a past day, before they are applied.
class RehearsalDialog : public DecisionDialog
{
    Q_OBJECT

public:
    RehearsalDialog(SessionModel &session, Config draft, QWidget *parent);

    /// Returns the day from which the new rules apply, or nothing for the day after each channel's last closed one.
    std::optional<Day> firstDay() const;

private:
    void offerDays(const std::vector<DayRow> &days);
    void rehearse();

    SessionModel &m_session;
    Config m_draft;
    QComboBox *m_day;
    QComboBox *m_firstDay;
    JobBar *m_job;
    QLabel *m_outcome;
    /// This rises with each rehearsal, so that the reply about an earlier day can be dropped.
    int m_generation = 0;
};

} // namespace fenhao
