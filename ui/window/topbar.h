#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QFrame>
#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace fenhao {

/// The search box, and the choice of channel and period that every page follows.
class TopBar : public QFrame
{
    Q_OBJECT

public:
    explicit TopBar(SessionModel &session, QWidget *parent = nullptr);

    /// Adds the widget to the left of the channel and period.
    void addTool(QWidget *tool);
    /// Greys out the choices that the page does not follow.
    void setPlace(Place place);

signals:
    void searched(const QString &id);

private:
    void followSession();
    void applyScope();
    void choosePeriod(int item);

    SessionModel &m_session;
    QBoxLayout *m_row;
    QComboBox *m_channel;
    QComboBox *m_period;
    /// The scope that the two choices stand for.
    Scope m_applied;
    int m_periodItem = 0;
    std::pair<Day, Day> m_ownDays;
};

} // namespace fenhao
