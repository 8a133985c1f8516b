#include "ui/dossier/assigndialog.h"

#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/typedtext.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>

namespace fenhao {

AssignDialog::AssignDialog(const SessionModel &session, const CaseSelection &selection,
                           const std::optional<CaseRow> &only, QWidget *parent)
    : DecisionDialog({tr("Owner and due time"), only ? tr("Case #%1").arg(only->id) : tr("Owner and due time"),
                      CaseStory::of(selection.totals), tr("Assign")},
                     parent)
    , m_cases(selection.cases)
    , m_zone(session.zone(only ? only->key.channel : std::string()))
    , m_now(session.status().now)
    , m_owner(parts::named(new QComboBox, "owner"))
    , m_due(parts::named(new QLineEdit, "due"))
{
    const WorkspaceStatus &status = session.status();
    m_owner->addItem(status.operatorName());
    for (const Operator &person : status.operators) {
        if (person != status.person && !person.isToken && allows(person.role, Right::Serve))
            m_owner->addItem(person.name);
    }
    m_owner->addItem(tr("Nobody"));
    m_owner->setEditable(status.operators.empty());
    m_owner->setInsertPolicy(QComboBox::NoInsert);
    if (only && !only->owner.isEmpty())
        m_owner->setCurrentText(only->owner);
    m_due->setPlaceholderText(
        tr("Unchanged, or such as %1")
            .arg(Figures::dateAndTime(only ? only->due : m_now + status.config.cases.due, m_zone).chopped(3)));
    addRow(tr("&Owner"), m_owner);
    addRow(tr("&Due"), m_due);
}

Result<Assignment> AssignDialog::assignment() const
{
    const bool nobody = m_owner->currentText() == m_owner->itemText(m_owner->count() - 1);
    Assignment assignment{m_cases, nobody ? QString() : m_owner->currentText()};
    if (m_due->text().trimmed().isEmpty())
        return assignment;
    const std::optional<Period> due = parseTypedTime(m_due->text(), m_zone, m_now, Tense::Future);
    if (!due)
        return tl::unexpected(tr("“%1” is not a time such as 2026-11-11 18:00.").arg(m_due->text()));
    // A date with no time means the end of that day.
    assignment.due = due->to - due->from > std::chrono::hours(1) ? due->to : due->from;
    return assignment;
}

} // namespace fenhao
