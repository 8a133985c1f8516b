#include "app/cli/operatorcommands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "core/access/roster.h"
#include "core/api/facets/admin.h"
#include "core/api/facets/days.h"
#include "core/api/facets/status.h"
#include "core/base/json.h"
#include "core/base/randomhex.h"
#include "core/base/timetext.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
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
              Arguments::option("token", tr("Make a script’s token of this name, or replace it, and print it once."),
                                "NAME"),
              Arguments::option("role", tr("administrator, analyst, approver, support or auditor."), "ROLE"),
              Arguments::option("remove", tr("Remove this operator or token."), "NAME"),
              Arguments::option("sessions", tr("List who is signed in to the server.")),
              Arguments::option("sign-out", tr("Sign this operator out of the server."), "NAME"),
              Arguments::option("confirm",
                                tr("Vouch that this operator is a real person who alone has the passphrase."), "NAME"),
              Arguments::jsonOption()},
             operators},
            {QStringLiteral("approvals"),
             tr("List, approve or reject the files, dismissals and days that await a second person."),
             tr("A decision is approved with “cases”, and a withdrawal with “withdraw” or “reread”."),
             {Arguments::workspaceOperand()},
             {Arguments::option("approve", tr("Approve this proposal."), "NUMBER"),
              Arguments::option("reject", tr("Reject this proposal, or drop your own."), "NUMBER"),
              Arguments::option("note", tr("For the audit log."), "TEXT"), Arguments::jsonOption()},
             approvals}};
}

ExitStatus OperatorCommands::operators(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("token") || given.has("sessions")) {
        given.has("token") ? makeToken(given, *workbench) : listSessions(given, *workbench);
        return ExitStatus::Done;
    }
    if (given.has("sign-out")) {
        await(workbench->ask(call::EndSessions{given.text("sign-out")}));
        console::warn(tr("%1 is signed out.").arg(given.text("sign-out")));
        return ExitStatus::Done;
    }
    if (given.has("set"))
        set(given, *workbench);
    if (given.has("remove"))
        await(workbench->ask(call::RemoveOperator{given.text("remove")}));

    if (given.has("confirm"))
        await(workbench->ask(call::ConfirmOperator{given.text("confirm")}));
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    std::vector<QStringList> table;
    for (const Operator &person : status.operators) {
        const QStringList sponsors = status.sponsors.of(person.name, status.operators);
        Json json{{"name", person.name.toStdString()}, {"role", nameOf(person.role)}, {"set_up_by", Json::array()}};
        if (person.isToken)
            json["token"] = true;
        for (const QString &sponsor : sponsors)
            json["set_up_by"].push_back(sponsor.toStdString());
        if (given.has("json"))
            console::printRaw(dump(json));
        else
            table.push_back({person.name, Terms::roleOf(person),
                             sponsors.isEmpty() ? QString() : tr("set up by %1").arg(sponsors.join(tr(", ")))});
    }
    if (status.operators.empty())
        console::warn(tr("No operators are listed, so you work as %1, with every right.").arg(status.operatorName()));
    console::printTable(table);
    return ExitStatus::Done;
}

ExitStatus OperatorCommands::approvals(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    const auto numberIn = [&given](const char *option) {
        const std::int64_t number = given.text(option).remove(u'#').toLongLong();
        if (number <= 0)
            throw Failure(tr("“%1” is not a proposal’s number").arg(given.text(option)));
        return number;
    };
    if (!status.person)
        throw Failure(Roster::tr("This workspace lists its operators. Sign in first."), ErrorCode::SignInNeeded);
    if (given.has("approve") && given.has("reject"))
        throw Failure(tr("give one thing to do at a time"));

    std::vector<Proposal> shown = status.proposals;
    if (given.has("approve")) {
        shown = {await(workbench->ask(call::ApproveProposal{numberIn("approve")}), tr("Filing: %1"))};
        console::warn(Terms::sentences({tr("Proposal %1 is approved.").arg(shown.front().id),
                                        ControlStory::warningOnApproving(shown.front().made.actor, status)}));
    } else if (given.has("reject")) {
        await(workbench->ask(call::RejectProposal{numberIn("reject"), given.text("note")}));
        console::warn(tr("The proposal is rejected."));
        return ExitStatus::Done;
    } else if (shown.empty()) {
        console::warn(tr("No file, dismissal or day awaits a second person."));
    }
    for (const Proposal &proposal : shown) {
        if (given.has("json"))
            console::printRaw(jsonoutput::proposal(proposal));
        else
            console::printTable({{QString::number(proposal.id), ControlStory::of(proposal)}});
    }
    return ExitStatus::Done;
}

void OperatorCommands::set(const Arguments &given, Workbench &workbench)
{
    const QString name = given.text("set").simplified();
    const std::vector<Operator> listed = await(workbench.ask(call::GetStatus{})).operators;
    const auto known = std::ranges::find_if(listed, [&name](const Operator &person) { return person.isNamed(name); });
    const std::optional<OperatorRole> role = given.word<OperatorRole>("role");
    if (known == listed.end() && !role)
        throw Failure(tr("a new operator needs --role"));
    QString passphrase;
    if (known != listed.end() && known->isToken && !role)
        throw Failure(tr("%1 is a token. --token replaces it.").arg(known->name));
    if (known == listed.end() || !role) {
        passphrase = console::secret("FENHAO_NEW_PASSPHRASE", tr("%1’s new passphrase:").arg(name));
        if (passphrase.isEmpty())
            throw Failure(tr("no new passphrase was given"));
    }
    await(workbench.ask(call::SetOperator{{name, role ? *role : known->role, known != listed.end() && known->isToken},
                                          passphrase,
                                          known == listed.end() ? std::nullopt : std::optional(*known)}));
}

void OperatorCommands::makeToken(const Arguments &given, Workbench &workbench)
{
    const QString name = given.text("token").simplified();
    const std::vector<Operator> listed = await(workbench.ask(call::GetStatus{})).operators;
    const auto found = std::ranges::find_if(listed, [&name](const Operator &person) { return person.isNamed(name); });
    const std::optional<Operator> known = found == listed.end() ? std::nullopt : std::optional(*found);
    const std::optional<OperatorRole> role = given.word<OperatorRole>("role");
    if (!known && !role)
        throw Failure(tr("a new token needs --role"));
    const QString token = QLatin1String("fenhao_") + toQString(randomHex(kShortestToken));
    await(workbench.ask(call::SetOperator{{name, role ? *role : known->role, true}, token, known}));
    console::warn(tr("This is the token. It cannot be shown again."));
    console::print(token);
}

void OperatorCommands::listSessions(const Arguments &given, Workbench &workbench)
{
    const Zone zone(await(workbench.ask(call::GetStatus{})).config.timeZone());
    std::vector<QStringList> table;
    for (const RemoteSession &session : await(workbench.ask(call::ListSessions{}))) {
        if (given.has("json"))
            console::printRaw(dump({{"name", session.name.toStdString()},
                                    {"address", session.address.toStdString()},
                                    {"since", formatTime(session.since, zone)},
                                    {"until", formatTime(session.until, zone)}}));
        else
            table.push_back(
                {session.name, session.address,
                 tr("from %1 until %2")
                     .arg(Figures::dateAndTime(session.since, zone), Figures::dateAndTime(session.until, zone))});
    }
    console::printTable(table);
}

} // namespace fenhao
