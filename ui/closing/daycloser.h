#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QLabel>
#include <QLineEdit>
#include <QWidget>

namespace fenhao {

class JobBar;
class ShortList;

/// Compares several channels' days, shows their differences and what is still undecided, and closes them in one step.
class DayCloser : public QWidget
{
    Q_OBJECT

public:
    explicit DayCloser(SessionModel &session, QWidget *parent = nullptr);

    /// Compares each of the days that has its bill and needs it.
    void compare(const std::set<DayKey> &days);
    bool canClose() const { return !m_isBusy && !closable().empty(); }
    /// Returns the caption for the button that closes them.
    QString closingText() const;
    void closeDays();
    /// Cancels the comparison that is under way. Returns false if there is none.
    bool cancel();

signals:
    void changed();
    /// Every day that could be closed is closed, or awaits a second person.
    void closed();

private:
    std::vector<DayRow> closable() const;
    void lookAt(std::size_t index, bool mayCompare);
    void listCases();
    void showDays(const std::vector<CaseRow> &proposed);
    QStringList undecided(const std::vector<CaseRow> &proposed) const;
    void closeNext(std::vector<DayRow> rest, int closedDays, int proposed);

    SessionModel &m_session;
    std::vector<DayRow> m_days;
    /// Why a day could not be read, compared or closed.
    std::map<DayKey, QString> m_failures;
    bool m_isBusy = false;

    ShortList *m_list;
    QLabel *m_casesHeading;
    ShortList *m_cases;
    QLabel *m_obstacles;
    QLabel *m_undecided;
    QLineEdit *m_note;
    JobBar *m_job;
};

} // namespace fenhao
