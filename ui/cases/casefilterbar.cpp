#include "ui/cases/casefilterbar.h"

#include "core/wording/terms.h"
#include "core/wording/typedtext.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>

namespace fenhao {

CaseFilterBar::CaseFilterBar(const SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_row(parts::row(nullptr, {}, 6))
    , m_verdict(parts::named(new QComboBox, "filterVerdict", tr("Verdict")))
    , m_field(parts::named(new QComboBox, "filterField", tr("Field")))
    , m_least(addEdit("filterLeast", tr("At least"), tr("An amount at risk, such as 100.00")))
    , m_most(addEdit("filterMost", tr("At most"), tr("An amount at risk, such as 100.00")))
    , m_from(addEdit("filterFrom", tr("Paid from"), tr("A time, such as 14:30, yesterday or 2026-11-11 9:00")))
    , m_until(addEdit("filterUntil", tr("Paid until"), tr("A time, such as 14:30, yesterday or 2026-11-11 9:00")))
    , m_error(parts::named(parts::errorLabel(), "filterError"))
{
    m_verdict->addItem(tr("Any verdict"));
    for (const Verdict verdict : kDifferences.values())
        m_verdict->addItem(Terms::of(verdict), static_cast<int>(verdict));
    m_field->addItem(tr("Any field"));
    for (const Field field : kDifferingFields.values())
        m_field->addItem(Terms::of(field), static_cast<int>(field));
    m_row->insertWidget(0, m_verdict);
    m_row->insertWidget(1, m_field);
    QBoxLayout *column = parts::column(this, {9, 2, 12, 4}, 4);
    column->addLayout(m_row);
    column->addWidget(m_error);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &CaseFilterBar::changed);
    for (QComboBox *choice : {m_verdict, m_field})
        connect(choice, &QComboBox::activated, this, &CaseFilterBar::changed);
}

QLineEdit *CaseFilterBar::addEdit(const char *name, const QString &placeholder, const QString &example)
{
    QLineEdit *edit = parts::named(new QLineEdit, name, placeholder);
    edit->setPlaceholderText(placeholder);
    edit->setToolTip(example);
    edit->setMinimumWidth(theme::scaled(60));
    m_row->addWidget(edit, 1);
    connect(edit, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    return edit;
}

void CaseFilterBar::narrow(CaseFilter &filter)
{
    if (m_verdict->currentIndex() > 0) {
        filter.verdicts = {static_cast<Verdict>(m_verdict->currentData().toInt())};
    }
    if (m_field->currentIndex() > 0)
        filter.field = static_cast<Field>(m_field->currentData().toInt());

    QString error;
    const auto read = [&error](const QLineEdit *edit, auto parse) {
        const auto value = parse(edit->text());
        if (!value && !edit->text().trimmed().isEmpty())
            error = tr("⚠ “%1” is left out. %2.").arg(edit->text(), edit->toolTip());
        return value;
    };
    const auto time = [this](const QString &text) {
        return parseTypedTime(text, m_session.zone(), m_session.status().now);
    };
    filter.least = read(m_least, parseTypedAmount);
    filter.most = read(m_most, parseTypedAmount);
    if (const std::optional<Period> from = read(m_from, time))
        filter.from = from->from;
    if (const std::optional<Period> until = read(m_until, time))
        filter.until = until->to;
    parts::showError(m_error, error);
}

bool CaseFilterBar::isEmpty() const
{
    return m_verdict->currentIndex() == 0 && m_field->currentIndex() == 0 &&
           (m_least->text() + m_most->text() + m_from->text() + m_until->text()).isEmpty();
}

void CaseFilterBar::clear()
{
    for (QComboBox *choice : {m_verdict, m_field})
        choice->setCurrentIndex(0);
    for (QLineEdit *edit : {m_least, m_most, m_from, m_until})
        edit->clear();
}

} // namespace fenhao
