#include "app/cli/operatorcommands.h"

#include "app/cli/console.h"
#include "core/formats/json.h"
#include "core/wording/terms.h"

namespace fenhao {

QList<Command> OperatorCommands::all()
{
    return {{QStringLiteral("operators"),
             tr("List, add, change or remove operators."),
             tr("The first has to be an administrator. From then on, commands need --operator or FENHAO_OPERATOR, and "
                "the passphrase in FENHAO_PASSPHRASE or on standard input. A new passphrase is in "
                "FENHAO_NEW_PASSPHRASE, or on the next line."),
             {Arguments::workspaceOperand()},
             {Arguments::option("set", tr("Add this operator, or change their role; with no role, their passphrase."),
                                "NAME"),
              Arguments::option("role", tr("administrator, analyst, support or auditor."), "ROLE"),
              Arguments::option("remove", tr("Remove this operator."), "NAME"), Arguments::jsonOption()},
             operators}};
}

ExitStatus OperatorCommands::operators(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("set"))
        set(given, *workbench);
    if (given.has("remove"))
        await(workbench->removeOperator(given.text("remove")));

    const WorkspaceStatus status = await(workbench->status({}));
    std::vector<QStringList> table;
    for (const Operator &person : status.operators) {
        if (given.has("json"))
            console::printRaw(dump({{"name", person.name.toStdString()}, {"role", nameOf(person.role)}}));
        else
            table.push_back({person.name, Terms::of(person.role)});
    }
    if (status.operators.empty())
        console::warn(tr("No operators are listed, so you work as %1, with every right.").arg(status.operatorName()));
    console::printTable(table);
    return ExitStatus::Done;
}

void OperatorCommands::set(const Arguments &given, Workbench &workbench)
{
    const QString name = given.text("set").simplified();
    const std::vector<Operator> listed = await(workbench.status({})).operators;
    const auto known = std::ranges::find_if(listed, [&name](const Operator &person) { return person.isNamed(name); });
    const std::optional<OperatorRole> role = given.word<OperatorRole>("role");
    if (known == listed.end() && !role)
        throw Failure(tr("a new operator needs --role"));
    QString passphrase;
    if (known == listed.end() || !role) {
        passphrase = console::secret("FENHAO_NEW_PASSPHRASE", tr("%1’s new passphrase:").arg(name));
        if (passphrase.isEmpty())
            throw Failure(tr("no new passphrase was given"));
    }
    await(workbench.setOperator({name, role ? *role : known->role}, passphrase));
}

} // namespace fenhao
