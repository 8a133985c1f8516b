#include "ui/settings/rehearsaldialog.h"

#include "core/api/facets/admin.h"
#include "core/api/facets/days.h"
#include "core/base/timetext.h"
#include "core/wording/casestory.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace fenhao {

RehearsalDialog::RehearsalDialog(SessionModel &session, Config draft, QWidget *parent)
    : DecisionDialog(
          {tr("Apply the settings"), tr("What this would have done"),
           tr("Nothing has changed yet. The new settings are tried on a day’s records, beside the present ones."),
           tr("Apply")},
          parent)
    , m_session(session)
    , m_draft(std::move(draft))
    , m_day(parts::named(new QComboBox, "rehearsalDay"))
    , m_firstDay(parts::named(new QComboBox, "rulesFirstDay"))
    , m_job(new JobBar)
    , m_outcome(parts::named(parts::paragraph({}, Tone::Text), "rehearsal"))
{
    setMinimumWidth(theme::scaled(620));
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(7 * m_outcome->fontMetrics().lineSpacing());
    m_firstDay->addItem(tr("The day after the last closed one"));
    addRow(tr("Apply &from"), m_firstDay);
    setRowShown(m_firstDay, changesVerdicts(session.status().config, m_draft));
    addRow(tr("&Try it on"), m_day);
    addRow({}, m_job);
    addRow({}, m_outcome);
    connect(m_day, &QComboBox::activated, this, &RehearsalDialog::rehearse);
    connect(m_firstDay, &QComboBox::activated, this, &RehearsalDialog::rehearse);
    whenReady(
        session.workbench().ask(call::ListDays{{}, DayList::Known, {.sort = {SortKey::Time, true}, .after = 300}}),
        this, [this](const Result<Page<DayRow>> &page) { offerDays(page ? page->rows : std::vector<DayRow>()); });
}

std::optional<Day> RehearsalDialog::firstDay() const
{
    return parseDay(m_firstDay->currentData().toString().toStdString());
}

void RehearsalDialog::offerDays(const std::vector<DayRow> &days)
{
    const QString tomorrow =
        toQString(formatDay(m_session.zone().dayOf(m_session.status().now) + std::chrono::days(1)));
    m_firstDay->addItem(tr("%1 (tomorrow)").arg(tomorrow), tomorrow);
    for (const DayRow &row : days) {
        const QString text = toQString(formatDay(row.key.day));
        if (m_day->findText(text) < 0 && !row.books.tallies.empty())
            m_day->addItem(text);
        if (m_firstDay->findData(text) < 0)
            m_firstDay->addItem(text, text);
        if (row.closing)
            m_firstDay->setItemText(m_firstDay->findData(text), tr("%1 (closed)").arg(text));
    }
    // A whole day says more than the part of today that has gone by.
    if (m_day->count() > 1 &&
        parseDay(m_day->itemText(0).toStdString()) == m_session.zone().dayOf(m_session.status().now))
        m_day->setCurrentIndex(1);
    rehearse();
}

void RehearsalDialog::rehearse()
{
    const std::optional<Day> day = parseDay(m_day->currentText().toStdString());
    m_outcome->setText(day ? QString() : tr("There is no day to try it on yet."));
    if (!day)
        return;
    m_job->cancel();
    whenReady(m_job->follow(m_session.workbench().ask(call::Rehearse{m_draft, *day, firstDay()}), tr("Trying it")),
              this, [this, generation = ++m_generation](const Result<Rehearsal> &rehearsal) {
                  if (generation != m_generation)
                      return;
                  m_job->finish();
                  m_outcome->setText(rehearsal ? CaseStory::of(*rehearsal) : rehearsal.error().text);
              });
}

} // namespace fenhao
