#include "ui/settings/operatordialogs.h"

#include "core/api/facets/admin.h"
#include "core/wording/terms.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

#include <QLineEdit>

namespace fenhao {
namespace {

QLineEdit *addSecret(DecisionDialog *dialog, const char *name, const QString &label)
{
    QLineEdit *edit = parts::named(new QLineEdit, name);
    edit->setEchoMode(QLineEdit::Password);
    dialog->addRow(label, edit);
    return edit;
}

} // namespace

QDialog *OperatorDialogs::signIn(Workbench &workbench, QWidget *parent, const std::function<void()> &done)
{
    auto *dialog = new DecisionDialog({tr("Sign in"), tr("Sign in to %1").arg(workbench.title()),
                                       tr("What you do is recorded under your name."), tr("Sign in")},
                                      parent);
    QLineEdit *name = parts::named(new QLineEdit, "operatorName");
    dialog->addRow(tr("&Name"), name);
    const QLineEdit *passphrase = addSecret(dialog, "passphrase", tr("&Passphrase"));
    dialog->ask(
        [&workbench, name, passphrase] {
            return workbench.ask(call::SignIn{name->text(), passphrase->text()});
        },
        [done](const Result<QString> &) { done(); });
    return dialog;
}

void OperatorDialogs::edit(Workbench &workbench, const std::optional<Operator> &person,
                           const std::vector<Operator> &listed, QWidget *parent)
{
    const bool isFirst = listed.empty();
    const QString explanation =
        isFirst ? tr("From now on everyone signs in, and you are this administrator. A lost passphrase can be reset "
                     "only by another administrator.")
                : tr("An administrator changes settings and operators. An analyst decides cases and closes days. "
                     "An approver checks what others propose. Support works on tickets, and sees no raw records. An "
                     "auditor only looks.");
    auto *dialog = new DecisionDialog(
        {tr("Operator"), person ? person->name : tr("A new operator"), explanation, tr("Save")}, parent);
    QLineEdit *name = parts::named(new QLineEdit(person ? person->name : QString()), "operatorName");
    QComboBox *role = parts::named(new QComboBox, "role");
    for (const OperatorRole own : allOf<OperatorRole>())
        role->addItem(Terms::of(own));
    role->setCurrentIndex(static_cast<int>(
        person.value_or(Operator{{}, isFirst ? OperatorRole::Administrator : OperatorRole::Analyst}).role));
    role->setEnabled(!isFirst);
    name->setReadOnly(person.has_value());
    dialog->addRow(tr("&Name"), name);
    dialog->addRow(tr("&Role"), role);
    askToSet(
        dialog, workbench,
        [name, role, isToken = person && person->isToken] {
            return Operator{name->text(), static_cast<OperatorRole>(role->currentIndex()), isToken};
        },
        person, person.has_value(), person ? std::vector<Operator>() : listed);
}

void OperatorDialogs::confirm(Workbench &workbench, const WorkspaceStatus &status, QWidget *parent)
{
    auto *dialog =
        new DecisionDialog({tr("Confirm an operator"), tr("Confirm an operator"),
                            tr("Whoever adds an operator or resets a passphrase could sign in under that name, so the "
                               "operator cannot approve their decisions. Confirm only someone whom you know to be a "
                               "real person, and who has since chosen a passphrase of their own."),
                            tr("Confirm")},
                           parent);
    QComboBox *name = parts::named(new QComboBox, "operatorName");
    for (const Operator &person : status.operators) {
        if (const QStringList sponsors = status.sponsors.of(person.name, status.operators);
            !person.isToken && status.sponsors.canConfirm(status.operatorName(), person.name, status.operators))
            name->addItem(tr("%1, set up by %2").arg(person.name, sponsors.join(tr(", "))), person.name);
    }
    name->setPlaceholderText(tr("There is nobody whom you could confirm"));
    dialog->addRow(tr("&Name"), name);
    dialog->setConfirmEnabled(name->count() > 0);
    dialog->ask([&workbench, name] { return workbench.ask(call::ConfirmOperator{name->currentData().toString()}); },
                [](const Result<void> &) {});
}

void OperatorDialogs::changePassphrase(Workbench &workbench, const Operator &person, QWidget *parent)
{
    auto *dialog =
        new DecisionDialog({tr("Passphrase"), person.name,
                            tr("Wherever else you are signed in, you will have to sign in again."), tr("Save")},
                           parent);
    askToSet(
        dialog, workbench, [person] { return person; }, person, false);
}

void OperatorDialogs::askToSet(DecisionDialog *dialog, Workbench &workbench, const std::function<Operator()> &person,
                               const std::optional<Operator> &seen, bool optional, const std::vector<Operator> &taken)
{
    QLineEdit *passphrase = addSecret(dialog, "passphrase", tr("&Passphrase"));
    const QLineEdit *again = addSecret(dialog, "again", tr("&Again"));
    passphrase->setPlaceholderText(optional ? tr("Unchanged") : tr("At least %1 characters").arg(kShortestPassphrase));
    dialog->ask(
        [=, &workbench] {
            const auto refuse = [](const QString &why) { return Job<void>::finished(tl::unexpected(why)); };
            for (const Operator &other : taken) {
                if (other.isNamed(person().name.simplified()))
                    return refuse(tr("There is an operator named “%1” already.").arg(other.name));
            }
            if (passphrase->text() != again->text() || (!optional && passphrase->text().isEmpty()))
                return refuse(tr("Type the same passphrase twice."));
            return workbench.ask(call::SetOperator{person(), passphrase->text(), seen});
        },
        [](const Result<void> &) {});
}

} // namespace fenhao
