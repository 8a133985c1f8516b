#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace fenhao {

class JobBar;
class SessionModel;

/// Says how many waiting keys the list leaves out, and offers to list them. It is hidden while there are none.
class UnlistedBar : public QWidget
{
    Q_OBJECT

public:
    explicit UnlistedBar(SessionModel &session);

    void refresh();

private:
    void listAll();

    SessionModel &m_session;
    QLabel *m_text;
    QPushButton *m_list;
    JobBar *m_job;
};

} // namespace fenhao
