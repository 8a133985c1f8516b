#include "ui/window/topbar.h"

#include "core/base/timetext.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/scoping.h"

#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>

namespace fenhao {
namespace {

/// The first and last day, counted back from today.
constexpr std::array<std::optional<std::pair<int, int>>, 4> kPeriods{std::nullopt, std::pair(0, 0), std::pair(1, 1),
                                                                     std::pair(6, 0)};

} // namespace

TopBar::TopBar(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_row(parts::row(this, {16, 8, 16, 9}))
    , m_channel(parts::named(new QComboBox, "scopeChannel", tr("Channel")))
    , m_period(parts::named(new QComboBox, "scopePeriod", tr("Period")))
{
    setObjectName(QStringLiteral("topBar"));
    QLineEdit *search = parts::named(new QLineEdit, "searchBox", tr("Search"));
    const QKeySequence keys(Qt::CTRL | Qt::Key_K);
    search->setPlaceholderText(tr("Find a number, its last digits, or an amount and a time (%1)")
                                   .arg(keys.toString(QKeySequence::NativeText)));
    search->addAction(theme::icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    search->setClearButtonEnabled(true);
    search->setMaximumWidth(theme::scaled(440));
    m_channel->addItem(tr("All channels"));
    m_channel->setMaximumWidth(theme::scaled(200));
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->addItems({tr("All days"), tr("Today"), tr("Yesterday"), tr("Last 7 days")});
    m_row->addWidget(search, 10);
    m_row->addStretch(1);
    m_row->addWidget(m_channel);
    m_row->addWidget(m_period);

    connect(new QShortcut(keys, this), &QShortcut::activated, search, [search] {
        search->setFocus();
        search->selectAll();
    });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!search->text().trimmed().isEmpty())
            emit searched(search->text());
    });
    connect(m_channel, &QComboBox::activated, this, &TopBar::applyScope);
    connect(m_period, &QComboBox::activated, this, &TopBar::applyScope);
    connect(&session, &SessionModel::scopeChanged, this, &TopBar::followSession);
    connect(&session, &SessionModel::refreshed, this, [this] {
        followSession();
        applyScope(); // "today" moves on at midnight
    });
    followSession();
}

void TopBar::addTool(QWidget *tool)
{
    m_row->insertWidget(m_row->indexOf(m_channel), tool);
}

void TopBar::setPlace(Place place)
{
    m_channel->setEnabled(followsChannel(place));
    m_period->setEnabled(followsPeriod(place));
}

void TopBar::followSession()
{
    for (const std::string &name : m_session.status().channels()) {
        if (m_channel->findData(toQString(name)) < 0)
            m_channel->addItem(toQString(name), toQString(name));
    }
    if (const int index = std::max(0, m_channel->findData(toQString(m_session.scope().channel)));
        index != m_channel->currentIndex())
        m_channel->setCurrentIndex(index);

    // A link from the Days page can narrow the scope to a single day, which then gets its own item among the periods.
    const Scope &scope = m_session.scope();
    if (scope.firstDay && scope.firstDay == scope.lastDay &&
        (scope.firstDay != m_applied.firstDay || scope.lastDay != m_applied.lastDay)) {
        m_period->removeItem(static_cast<int>(kPeriods.size()));
        m_period->addItem(toQString(formatDay(*scope.firstDay)));
        m_period->setCurrentIndex(m_period->count() - 1);
    }
    m_applied = scope;
}

void TopBar::applyScope()
{
    Scope scope{.channel = m_channel->currentData().toString().toStdString()};
    const auto index = static_cast<std::size_t>(m_period->currentIndex());
    if (index == kPeriods.size()) {
        scope.firstDay = scope.lastDay = parseDay(m_period->currentText().toStdString());
    } else if (const auto &period = kPeriods.at(index)) {
        const Day today = m_session.zone(scope.channel).dayOf(m_session.status().now);
        scope.firstDay = today - std::chrono::days(period->first);
        scope.lastDay = today - std::chrono::days(period->second);
    }
    m_applied = scope;
    m_session.setScope(scope);
}

} // namespace fenhao
