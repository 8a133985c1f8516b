#include "ui/window/topbar.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/scoping.h"
#include "ui/window/perioddialog.h"

#include <QComboBox>
#include <QKeySequence>
#include <QLineEdit>
#include <QShortcut>

namespace fenhao {
namespace {

/// These are the items of the choice of period. `Own` is there only once days have been chosen.
enum class PeriodItem : std::uint8_t { All, Today, Yesterday, Week, Month, LastMonth, Ask, Own };

std::optional<PeriodDialog::Days> daysOfItem(PeriodItem item, Day today)
{
    using namespace std::chrono;
    const Day monthStart = today - (year_month_day(today).day() - day(1));
    const Day lastMonthEnd = monthStart - days(1);
    switch (item) {
    case PeriodItem::Today: return {{today, today}};
    case PeriodItem::Yesterday: return {{today - days(1), today - days(1)}};
    case PeriodItem::Week: return {{today - days(6), today}};
    case PeriodItem::Month: return {{monthStart, today}};
    case PeriodItem::LastMonth: return {{lastMonthEnd - (year_month_day(lastMonthEnd).day() - day(1)), lastMonthEnd}};
    default: return std::nullopt;
    }
}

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
    search->setMaxLength(1'000'000); // A pasted list of numbers must not be cut short unnoticed.
    search->setMaximumWidth(theme::scaled(440));
    m_channel->addItem(tr("All channels"));
    m_channel->setMaximumWidth(theme::scaled(200));
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->addItems({tr("All days"), tr("Today"), tr("Yesterday"), tr("Last 7 days"), tr("This month"),
                        tr("Last month"), tr("Choose days…")});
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
    connect(m_period, &QComboBox::activated, this, &TopBar::choosePeriod);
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
            m_channel->addItem(channelName(name), toQString(name));
    }
    if (const int index = std::max(0, m_channel->findData(toQString(m_session.scope().channel)));
        index != m_channel->currentIndex())
        m_channel->setCurrentIndex(index);

    // Days that were chosen on the calendar, or by a link from another page, get an item of their own.
    const Scope &scope = m_session.scope();
    if (scope.firstDay && scope.lastDay &&
        (scope.firstDay != m_applied.firstDay || scope.lastDay != m_applied.lastDay)) {
        m_ownDays = {*scope.firstDay, *scope.lastDay};
        const QString first = toQString(formatDay(m_ownDays.first));
        m_period->removeItem(m_periodItem = static_cast<int>(PeriodItem::Own));
        m_period->addItem(m_ownDays.first == m_ownDays.second
                              ? first
                              : first + QStringLiteral(" – ") + toQString(formatDay(m_ownDays.second)));
        m_period->setCurrentIndex(m_periodItem);
    }
    m_applied = scope;
}

void TopBar::choosePeriod(int item)
{
    if (static_cast<PeriodItem>(item) != PeriodItem::Ask) {
        m_periodItem = item;
        applyScope();
        return;
    }
    m_period->setCurrentIndex(m_periodItem);
    const Day today = m_session.zone().dayOf(m_session.status().now);
    auto *dialog = new PeriodDialog({m_applied.firstDay.value_or(today), m_applied.lastDay.value_or(today)}, this);
    dialog->ask([] { return Job<void>::finished({}); },
                [this, dialog](const Result<void> &) {
                    m_session.setScope({m_applied.channel, dialog->days().first, dialog->days().second});
                });
}

void TopBar::applyScope()
{
    Scope scope{.channel = m_channel->currentData().toString().toStdString()};
    const auto item = static_cast<PeriodItem>(m_periodItem);
    const Day today = m_session.zone(scope.channel).dayOf(m_session.status().now);
    if (const auto days = item == PeriodItem::Own ? m_ownDays : daysOfItem(item, today)) {
        scope.firstDay = days->first;
        scope.lastDay = days->second;
    }
    m_applied = scope;
    m_session.setScope(scope);
}

} // namespace fenhao
