#include "ui/detail/resolvedialog.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QShortcut>

namespace fenhao {

ResolveDialog::ResolveDialog(Workbench &workbench, CaseRow row, const QString &story, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_case(std::move(row))
    , m_reason(parts::named(new QComboBox, "reason"))
    , m_consequence(parts::paragraph())
    , m_note(parts::named(new QPlainTextEdit, "note"))
    , m_error(parts::errorLabel())
    , m_confirm(parts::named(parts::primaryButton(tr("Resolve")), "confirm"))
{
    setWindowTitle(tr("Resolve case #%1").arg(m_case.id));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(theme::scaled(500));

    for (const Reason reason : reasonsFor(m_case))
        m_reason->addItem(Terms::of(reason), static_cast<int>(reason));
    m_reason->setMaxVisibleItems(m_reason->count());
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(theme::scaled(90));
    m_consequence->setMinimumHeight(2 * m_consequence->fontMetrics().lineSpacing() + 6);
    m_consequence->setAlignment(Qt::AlignTop);
    auto *form = parts::layout<QFormLayout>(nullptr, {}, 8);
    form->addRow(tr("&Reason"), m_reason);
    form->addRow(tr("&Note"), m_note);
    form->addRow(QString(), m_consequence);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_confirm, QDialogButtonBox::AcceptRole);
    QBoxLayout *column = parts::column(this, {20, 18, 20, 16}, 12);
    column->addWidget(
        parts::heading(tr("%1 · %2 at risk").arg(Terms::difference(m_case), Figures::money(m_case.atRisk)), 115));
    column->addWidget(parts::paragraph(story, Tone::Text));
    column->addLayout(form);
    column->addWidget(m_error);
    column->addWidget(buttons);
    m_confirm->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ResolveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, m_confirm, &QPushButton::click);
    connect(m_reason, &QComboBox::currentIndexChanged, this, &ResolveDialog::explainReason);
    explainReason();
}

void ResolveDialog::accept()
{
    m_confirm->setEnabled(false);
    whenReady(m_workbench.resolve({m_case.id, m_case.revision, reason(), m_note->toPlainText()}), this,
              [this](const Result<void> &stored) {
                  m_confirm->setEnabled(true);
                  if (stored)
                      QDialog::accept();
                  else
                      parts::showError(m_error, stored.error());
              });
}

Reason ResolveDialog::reason() const
{
    return static_cast<Reason>(m_reason->currentData().toInt());
}

void ResolveDialog::explainReason()
{
    m_note->setPlaceholderText(needsNote(reason()) ? tr("Needed for this reason: what was done, and where the proof is")
                                                   : tr("Optional"));
    m_consequence->setText(movesMoney(reason()) ? tr("Fenhao records this in the audit log and moves no money. If the "
                                                     "facts change, the case reopens so that someone can reverse it.")
                                                : tr("Fenhao records this in the audit log. The difference stays in "
                                                     "the totals until new records settle it."));
}

} // namespace fenhao
