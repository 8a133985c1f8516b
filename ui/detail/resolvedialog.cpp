#include "ui/detail/resolvedialog.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace fenhao {

ResolveDialog::ResolveDialog(const CaseRow &row, const QString &story, QWidget *parent)
    : DecisionDialog({tr("Resolve case #%1").arg(row.id),
                      tr("%1 · %2 at risk").arg(Terms::difference(row), Figures::money(row.atRisk)), story,
                      tr("Resolve")},
                     parent)
    , m_resolution{row.id, row.revision, {}, {}}
    , m_reason(parts::named(new QComboBox, "reason"))
    , m_consequence(parts::paragraph())
{
    for (const Reason reason : reasonsFor(row))
        m_reason->addItem(Terms::of(reason), static_cast<int>(reason));
    m_reason->setMaxVisibleItems(m_reason->count());
    m_consequence->setMinimumHeight(2 * m_consequence->fontMetrics().lineSpacing() + 6);
    m_consequence->setAlignment(Qt::AlignTop);
    addRow(tr("&Reason"), m_reason);
    m_note = addNote();
    addRow({}, m_consequence);

    connect(m_reason, &QComboBox::currentIndexChanged, this, &ResolveDialog::explainReason);
    explainReason();
}

Resolution ResolveDialog::resolution() const
{
    Resolution chosen = m_resolution;
    chosen.reason = static_cast<Reason>(m_reason->currentData().toInt());
    chosen.note = m_note->toPlainText();
    return chosen;
}

void ResolveDialog::explainReason()
{
    const Reason reason = resolution().reason;
    m_note->setPlaceholderText(needsNote(reason) ? tr("Needed for this reason: what was done, and where the proof is")
                                                 : tr("Optional"));
    m_consequence->setText(movesMoney(reason) ? tr("Fenhao records this in the audit log and moves no money. If the "
                                                   "facts change, the case reopens so that someone can reverse it.")
                                              : tr("Fenhao records this in the audit log. The difference stays in the "
                                                   "totals until new records settle it."));
}

} // namespace fenhao
