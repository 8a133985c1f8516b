#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QStatusBar>

#include <deque>

class QLabel;

namespace fenhao {

/// Shows passing messages on the left, and the feeds' activity and the operator in a fixed place on the right.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(SessionModel &session, QWidget *parent = nullptr);

private:
    void refresh();
    void say(const QString &text, bool isError);
    void addNews(const QString &text);

    SessionModel &m_session;
    QLabel *m_message;
    QLabel *m_feeds;
    QLabel *m_pulse;
    QLabel *m_operator;
    QTimer m_messageTimer;
    /// The count of records at each of the last few seconds' refreshes.
    std::deque<std::pair<Instant, std::int64_t>> m_samples;
};

} // namespace fenhao
