#pragma once

#include "ui/widgets/workpage.h"

#include <QLabel>
#include <QScrollArea>

namespace fenhao {

/// What needs this person now: missing bills, days to compare or close, approvals, and their own overdue cases.
class TodayPage : public WorkPage
{
    Q_OBJECT

public:
    explicit TodayPage(SessionModel &session);

    void refresh() override;

private:
    struct Task
    {
        QString section;
        QString title;
        QString detail;
        Tone tone = Tone::Accent;
        /// The button's object name and its caption.
        const char *name = "";
        QString command;
        std::function<void()> run;
    };

    void addDays(std::vector<Task> &tasks);
    void addBills(std::vector<Task> &tasks);
    void addApprovals(std::vector<Task> &tasks);
    void addOwnCases(std::vector<Task> &tasks);
    CaseFilter toApprove() const;
    CaseFilter overdue() const;
    void showTasks();
    QWidget *makeRow(const Task &task);

    QLabel *m_summary;
    QScrollArea *m_scroll;
    /// The words of the tasks that show, by which the page is made anew only when they change.
    std::optional<QStringList> m_shown;

    std::vector<DayRow> m_days;
    std::int64_t m_toApprove = 0;
    std::int64_t m_overdue = 0;
    bool m_asking = false;
    /// The count of audit entries when the tasks were last read. Anything that people do adds one.
    std::int64_t m_readAtEntry = -1;
    QDeadlineTimer m_nextReading;
};

} // namespace fenhao
