#include "ui/settings/operatorsform.h"

#include "core/api/facets/admin.h"
#include "core/wording/terms.h"
#include "ui/settings/operatordialogs.h"
#include "ui/widgets/decisiondialog.h"

namespace fenhao {

OperatorsForm::OperatorsForm(SessionModel &session)
    : ListForm("Operator", tr("Operators"), tr("Add an operator"),
               {{tr("Name"), 240}, {tr("Role"), 160}, {tr("Set up by, and not confirmed"), 0}})
    , m_session(session)
{}

void OperatorsForm::refresh()
{
    const WorkspaceStatus &status = m_session.status();
    if (m_operators == status.operators && m_sponsors == status.sponsors)
        return;
    m_operators = status.operators;
    m_sponsors = status.sponsors;
    std::vector<std::vector<Cell>> rows;
    rows.reserve(m_operators.size());
    for (const Operator &person : m_operators)
        rows.push_back({person.name,
                        Terms::roleOf(person),
                        {m_sponsors.of(person.name, m_operators).join(tr(", ")), Tone::Muted}});
    setRows(rows);
}

void OperatorsForm::edit(std::optional<std::size_t> row)
{
    OperatorDialogs::edit(m_session.workbench(), row ? std::optional(m_operators.at(*row)) : std::nullopt, m_operators,
                          this);
}

void OperatorsForm::remove(std::size_t row)
{
    const QString name = m_operators.at(row).name;
    auto *dialog = new DecisionDialog({tr("Remove an operator"), name,
                                       m_operators.size() == 1
                                           ? tr("With no operators, anyone who opens the workspace has every right.")
                                           : tr("They can no longer sign in. What they did stays under their name."),
                                       tr("Remove")},
                                      this);
    dialog->ask([this, name] { return m_session.workbench().ask(call::RemoveOperator{name}); },
                [](const Result<void> &) {});
}

} // namespace fenhao
