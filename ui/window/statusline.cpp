#include "ui/window/statusline.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

namespace fenhao {

using namespace std::chrono_literals;

StatusLine::StatusLine(SessionModel &session, QWidget *parent)
    : QStatusBar(parent)
    , m_session(session)
    , m_message(parts::named(parts::label(), "message"))
    , m_feeds(parts::label())
    , m_pulse(parts::label({}, Tone::Muted))
    , m_operator(parts::named(parts::label({}, Tone::Muted), "operator"))
{
    setSizeGripEnabled(false);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pulse->setMinimumWidth(theme::scaled(250));
    addWidget(m_message, 1);
    for (QLabel *label : {m_feeds, m_pulse, m_operator})
        addPermanentWidget(label);
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&session, &SessionModel::refreshed, this, &StatusLine::refresh);
    connect(&session, &SessionModel::interruptionChanged, this, &StatusLine::refresh);
    connect(&session, &SessionModel::message, this, &StatusLine::say);
    connect(&session, &SessionModel::news, this, &StatusLine::addNews);
    refresh();
}

void StatusLine::refresh()
{
    const WorkspaceStatus &status = m_session.status();
    const auto live = std::count_if(status.feeds.begin(), status.feeds.end(), [&status](const FeedRow &feed) {
        const FeedState state = feed.status.state;
        return status.runState != RunState::Stopped && !feed.paused &&
               (state == FeedState::Live || state == FeedState::CatchingUp);
    });
    // A window that is cut off from its server does not know how the feeds are doing.
    const bool knowsFeeds = !status.feeds.empty() && !m_session.interruption();
    m_feeds->setVisible(knowsFeeds && !status.bundleDay);
    m_pulse->setVisible(knowsFeeds);
    m_feeds->setText(tr("Feeds being read: %1 of %2").arg(live).arg(status.feeds.size()));
    parts::setTone(m_feeds, live > 0 && live == std::ssize(status.feeds) ? Tone::Good : Tone::Warning);

    m_samples.emplace_back(status.now, status.summary.counts.records);
    while (m_samples.size() > 2 && status.now - m_samples.front().first > 4s)
        m_samples.pop_front();
    const QString rate =
        Figures::rate(m_samples.back().second - m_samples.front().second, status.now - m_samples.front().first);
    m_pulse->setText(status.savedAt ? tr("%1 records/s · saved %2").arg(rate, Figures::ago(*status.savedAt, status.now))
                                    : QString());
    if (!status.person)
        m_operator->setText(tr("Not signed in"));
    else if (status.operators.empty())
        m_operator->setText(tr("Operator: %1").arg(status.person->name));
    else
        m_operator->setText(QStringLiteral("%1 · %2").arg(status.person->name, Terms::of(status.person->role)));
}

void StatusLine::say(const QString &text, bool isError)
{
    m_message->setText(text);
    parts::setTone(m_message, isError ? Tone::Bad : Tone::Text);
    m_messageTimer.start(isError ? 15s : 6s);
}

void StatusLine::addNews(const QString &text)
{
    // An alert often clears because of what someone has just done, and they have yet to read how that went.
    if (!m_messageTimer.isActive()) {
        say(text, false);
        return;
    }
    m_message->setText(m_message->text() + QStringLiteral(" · ") + text);
    m_messageTimer.start();
}

} // namespace fenhao
