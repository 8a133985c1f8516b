#include "ui/widgets/decisiondialog.h"

#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QShortcut>

namespace fenhao {

DecisionDialog::DecisionDialog(const Words &words, QWidget *parent)
    : QDialog(parent)
    , m_form(parts::layout<QFormLayout>(nullptr, {}, 8))
    , m_error(parts::errorLabel())
    , m_confirm(parts::named(parts::primaryButton(words.confirm), "confirm"))
{
    setWindowTitle(words.title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(theme::scaled(500));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_confirm, QDialogButtonBox::AcceptRole);
    QLabel *heading = parts::named(parts::heading(words.heading, 115), "decisionHeading");
    heading->setWordWrap(true);
    QBoxLayout *column = parts::column(this, {20, 18, 20, 16}, 12);
    column->addWidget(heading);
    column->addWidget(parts::named(parts::paragraph(words.explanation, Tone::Text), "explanation"));
    column->addLayout(m_form);
    column->addWidget(m_error);
    column->addWidget(buttons);
    m_confirm->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &DecisionDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, m_confirm, &QPushButton::click);
}

void DecisionDialog::addRow(const QString &label, QWidget *field, int place)
{
    m_form->insertRow(place, label, field);
    if (m_form->rowCount() == 1 || place == 0)
        field->setFocus();
    else
        setTabOrder(m_form->itemAt(m_form->rowCount() - 2, QFormLayout::FieldRole)->widget(), field);
}

QPlainTextEdit *DecisionDialog::addNote(const QString &placeholder)
{
    QPlainTextEdit *note = parts::named(new QPlainTextEdit, "note");
    note->setPlaceholderText(placeholder);
    note->setTabChangesFocus(true);
    note->setFixedHeight(theme::scaled(90));
    addRow(tr("&Note"), note);
    return note;
}

void DecisionDialog::setRowShown(QWidget *field, bool shown)
{
    m_form->setRowVisible(field, shown);
}

void DecisionDialog::addPanel(QWidget *panel)
{
    auto *column = static_cast<QBoxLayout *>(layout());
    column->insertWidget(column->indexOf(m_form), panel, 1);
}

void DecisionDialog::setConfirmText(const QString &text)
{
    m_confirm->setText(text);
}

void DecisionDialog::setConfirmEnabled(bool enabled)
{
    m_confirm->setEnabled(enabled);
}

void DecisionDialog::preferCancel(const QString &text)
{
    QPushButton *cancel = parts::named(findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel), "cancel");
    cancel->setText(text);
    cancel->setDefault(true);
    cancel->setFocus();
}

QPushButton *DecisionDialog::addSideButton(const QString &text)
{
    QPushButton *button = findChild<QDialogButtonBox *>()->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    return button;
}

void DecisionDialog::accept()
{
    m_confirm->setEnabled(false);
    m_decide();
}

bool DecisionDialog::event(QEvent *event)
{
    // A window does not grow by itself when wrapped text in it does.
    if (event->type() == QEvent::LayoutRequest && isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
    return QDialog::event(event);
}

void DecisionDialog::conclude(const QString &error)
{
    m_confirm->setEnabled(true);
    parts::showError(m_error, error);
    if (error.isEmpty())
        QDialog::accept();
}

} // namespace fenhao
