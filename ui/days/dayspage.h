#pragma once

#include "core/api/facets/days.h"
#include "ui/lists/listpage.h"

#include <QLabel>

class QPushButton;

namespace fenhao {

class JobBar;

/// Each channel's days, from the bill that is expected to the close.
class DaysPage : public ListPage
{
    Q_OBJECT

public:
    explicit DaysPage(SessionModel &session);

signals:

    void linesWanted(const fenhao::LinesRef &lines);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    static ListRow toListRow(const DayRow &row);
    static QString titleOf(const DayKey &day);
    void addDrillDown();
    void offerCommands();
    void compare();
    void runComparison(const call::CompareDay &asked);
    void askAboutFlood(const DayKey &day, const QString &warning);
    void closeDay();
    void reopenDay();
    void declareQuiet();
    void archive();
    void finishArchiving(const DayRow &row);

    /// The day that the drill-down shows.
    std::optional<DayRow> m_shown;
    JobBar *m_job;
    QLabel *m_error;
    QLabel *m_missing;
    QAction *m_firstCompare;
    QAction *m_close;
    QAction *m_compare;
    QAction *m_reopen;
    QAction *m_quiet;
    QPushButton *m_withdraw;
    QAction *m_bundle;
    QAction *m_archive;
};

} // namespace fenhao
