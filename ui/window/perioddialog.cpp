#include "ui/window/perioddialog.h"

#include "core/base/timetext.h"
#include "ui/widgets/parts.h"

#include <QCalendarWidget>
#include <QDate>
#include <QTextCharFormat>
#include <Qt>

namespace fenhao {

namespace {

QCalendarWidget *calendarAt(Day day, const char *name, const QString &title)
{
    QCalendarWidget *calendar = parts::named(new QCalendarWidget, name, title);
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setFirstDayOfWeek(Qt::Monday);
    // Red is for differences, and a shop trades at the weekend too.
    for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday})
        calendar->setWeekdayTextFormat(weekend, {});
    calendar->setSelectedDate(QDate::fromString(toQString(formatDay(day)), Qt::ISODate));
    return calendar;
}

Day selectedDay(const QCalendarWidget &calendar)
{
    return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(calendar.selectedDate())));
}

} // namespace

PeriodDialog::PeriodDialog(const Days &days, QWidget *parent)
    : DecisionDialog(
          {tr("Period"), tr("Choose the days"), tr("The first and the last are both included."), tr("Show these days")},
          parent)
    , m_first(calendarAt(days.first, "firstDay", tr("From")))
    , m_last(calendarAt(days.second, "lastDay", tr("To")))
{
    auto *panel = new QWidget;
    auto *grid = parts::layout<QGridLayout>(panel, {}, 6);
    grid->setHorizontalSpacing(18);
    for (int column = 0; QCalendarWidget * calendar : {m_first, m_last}) {
        grid->addWidget(parts::heading(calendar->accessibleName()), 0, column);
        grid->addWidget(calendar, 1, column++);
    }
    addPanel(panel);
    connect(parts::named(addSideButton(tr("The whole month on the left")), "wholeMonth"), &QPushButton::clicked, this,
            [this] {
                const QDate first(m_first->yearShown(), m_first->monthShown(), 1);
                m_first->setSelectedDate(first);
                m_last->setSelectedDate(first.addMonths(1).addDays(-1));
            });
}

PeriodDialog::Days PeriodDialog::days() const
{
    const Day first = selectedDay(*m_first);
    const Day last = selectedDay(*m_last);
    return {std::min(first, last), std::max(first, last)};
}

} // namespace fenhao
