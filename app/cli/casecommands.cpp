#include "app/cli/casecommands.h"

#include "app/cli/console.h"
#include "app/cli/jsonoutput.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/api/facets/status.h"
#include "core/api/values/caseview.h"
#include "core/config/personalzone.h"
#include "core/wording/answercard.h"
#include "core/wording/casestory.h"
#include "core/wording/controlstory.h"
#include "core/wording/customerreply.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/typedtext.h"

namespace fenhao {
namespace {

constexpr std::array kActions{"comment", "attach", "assign", "resolve", "approve", "reject", "reverse"};

} // namespace

QList<Command> CaseCommands::all()
{
    const auto option = Arguments::option;
    return {{QStringLiteral("cases"),
             tr("List cases, or comment on, assign, resolve or approve them."),
             tr("It lists the open ones, largest first. To act, name the cases or an incident. Approving, rejecting "
                "and reversing take the whole decision that a case is part of."),
             {Arguments::workspaceOperand(), {QStringLiteral("[CASE...]"), tr("Cases’ numbers, such as 12.")}},
             {option("view",
                     tr("open, mine, unassigned, overdue, awaiting-approval, awaiting-record, tickets, findings, "
                        "resolved, cleared or all."),
                     "VIEW"),
              option("channel", tr("Only this channel’s."), "NAME"),
              option("verdict", tr("Only those with this verdict."), "VERDICT"),
              option("field", tr("Only those in which this field differs."), "FIELD"),
              option("incident", tr("Only this incident’s."), "NUMBER"),
              option("comment", tr("Add a comment."), "TEXT"), option("attach", tr("Attach a file."), "FILE"),
              option("assign", tr("Set the owner; an empty name is nobody."), "NAME"),
              option("resolve", tr("Resolve them for this reason, such as accepted or linked."), "REASON"),
              option("note", tr("For the audit log."), "TEXT"),
              option("refund", tr("The number of the refund that is to follow."), "NUMBER"),
              option("within", tr("How long the promised record may take, up to 744."), "HOURS"),
              option("approve", tr("Approve what someone else has proposed."), ""),
              option("reject", tr("Reject or withdraw a proposal."), ""),
              option("reverse", tr("Reverse a decision, and reopen its cases."), ""), Arguments::jsonOption()},
             cases},
            {QStringLiteral("incidents"),
             tr("List the groups of open cases that have one cause."),
             tr("“cases --incident NUMBER” lists or resolves the cases of one."),
             {Arguments::workspaceOperand()},
             {Arguments::jsonOption()},
             incidents},
            {QStringLiteral("ticket"),
             tr("Open a customer’s ticket on any payment or refund."),
             tr("If it has an open ticket already, the question is added to that one. A number under which nothing is "
                "known can have a ticket too."),
             {Arguments::workspaceOperand(),
              {QStringLiteral("ID"), tr("A number that leads to one payment or refund.")},
              {QStringLiteral("QUESTION"), tr("What the customer asks.")}},
             {},
             ticket},
            {QStringLiteral("reply"),
             tr("Answer a customer about an order."),
             tr("It prints a message for the customer. The answer and the evidence behind it go to standard error."),
             {Arguments::workspaceOperand(), {QStringLiteral("ID"), tr("Any of the order’s numbers.")}},
             {option("language", tr("en or zh. The system’s, unless it is given."), "LANG")},
             reply}};
}

ExitStatus CaseCommands::cases(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    const auto actions = std::ranges::count_if(kActions, [&given](const char *name) { return given.has(name); });
    if (actions > 1)
        throw Failure(tr("give one thing to do at a time"));
    if (actions > 0 && given.operands().size() == 1 && !given.has("incident"))
        throw Failure(tr("name the cases to act on, or an incident"));

    const CaseFilter filter = filterOf(given, *workbench, status);
    const std::vector<CaseRow> rows = listed(*workbench, filter);
    for (const QString &typed : given.operands().mid(1)) {
        if (std::ranges::count(rows, numberFrom(typed), &CaseRow::id) == 0)
            throw Failure(tr("there is no case #%1 among those asked for").arg(numberFrom(typed)));
    }
    if (actions == 0)
        print(given, rows, status);
    else
        act(given, *workbench, rows);
    return ExitStatus::Done;
}

CaseFilter CaseCommands::filterOf(const Arguments &given, Workbench &workbench, const WorkspaceStatus &status)
{
    const QStringList numbers = given.operands().mid(1);
    CaseFilter filter =
        filterOfView(given.word<CaseView>("view").value_or(numbers.isEmpty() ? CaseView::Open : CaseView::All),
                     status.operatorName(), status.now);
    filter.scope.channel = given.text("channel").toStdString();
    filter.field = given.word<Field>("field");
    if (const std::optional<Verdict> verdict = given.word<Verdict>("verdict"))
        filter.verdicts = {*verdict};
    if (!numbers.isEmpty())
        std::ranges::transform(numbers, std::back_inserter(filter.ids.emplace()), numberFrom);
    if (given.has("incident")) {
        const std::vector<Incident> incidents = await(workbench.ask(call::ListIncidents{}));
        const auto incident = std::ranges::find(incidents, numberFrom(given.text("incident")), &Incident::id);
        if (incident == incidents.end() || !numbers.isEmpty())
            throw Failure(tr("--incident takes a number that “fenhao-cli incidents” lists, and no cases beside it"));
        filter.ids = incident->cases;
    }
    return filter;
}

std::vector<CaseRow> CaseCommands::listed(Workbench &workbench, const CaseFilter &filter)
{
    std::vector<CaseRow> rows;
    for (PageRequest request{.sort = {SortKey::AtRisk, true}, .after = 10'000, .counted = false};;) {
        Page<CaseRow> page = await(workbench.ask(call::ListCases{filter, request}));
        const bool isLast = std::ssize(page.rows) < request.after;
        // The last row of a full page is the anchor of the next, which starts with it.
        std::ranges::move(page.rows.begin(), page.rows.end() - (isLast ? 0 : 1), std::back_inserter(rows));
        if (isLast)
            return rows;
        request.anchor = page.cursors.back();
    }
}

void CaseCommands::print(const Arguments &given, const std::vector<CaseRow> &rows, const WorkspaceStatus &status)
{
    const RuleBook rules(status.config);
    std::vector<QStringList> table{{tr("Case"), Terms::of(Field::Channel), tr("Number"), tr("Difference"),
                                    tr("At risk"), tr("State"), tr("Owner"), tr("Due")}};
    for (const CaseRow &row : rows) {
        const Zone &zone = rules.calendar(rules.channel(row.key.channel)).zone();
        if (given.has("json"))
            console::printRaw(jsonoutput::caseRow(row, zone));
        else
            table.push_back({QStringLiteral("#%1").arg(row.id), toQString(row.key.channel), toQString(row.key.number()),
                             Terms::difference(row), Figures::money(row.atRisk), CaseStory::stateOf(row, status.now),
                             row.owner, Figures::dateAndTime(row.due, zone)});
    }
    if (rows.empty())
        console::warn(tr("There are no such cases."));
    else if (!given.has("json"))
        console::printTable(table, "llllr");
}

void CaseCommands::act(const Arguments &given, Workbench &workbench, const std::vector<CaseRow> &rows)
{
    CaseSelection selection;
    for (const CaseRow &row : rows) {
        selection.add(row);
        if (given.has("comment"))
            await(workbench.ask(call::Comment{row.id, given.text("comment")}));
        if (given.has("attach"))
            await(workbench.ask(call::Attach{row.id, given.text("attach")}));
    }
    if (given.has("assign"))
        await(workbench.ask(call::Assign{{selection.cases, given.text("assign")}}));
    if (given.has("resolve"))
        resolve(given, workbench, selection);
    if (given.has("approve") || given.has("reject") || given.has("reverse"))
        review(given, workbench, rows);
}

void CaseCommands::resolve(const Arguments &given, Workbench &workbench, const CaseSelection &selection)
{
    Resolution resolution{selection.cases,
                          given.word<Reason>("resolve").value_or(Reason::Other),
                          given.text("note"),
                          {},
                          given.text("refund").trimmed().toStdString()};
    if (given.has("within")) {
        const auto thousandths = parseDecimal(given.text("within").toStdString(), 3, 5);
        if (!thousandths || *thousandths <= 0)
            throw Failure(tr("--within: “%1” is not a number of hours").arg(given.text("within")));
        resolution.within = Duration(static_cast<std::int64_t>(*thousandths) * 3600);
    }
    console::warn(CaseStory::of(selection.totals));
    const Decision decision = await(workbench.ask(call::Resolve{resolution}));
    if (given.has("json"))
        console::printRaw(jsonoutput::decision(decision));
    else
        console::print(CaseStory::of(decision));
}

void CaseCommands::review(const Arguments &given, Workbench &workbench, const std::vector<CaseRow> &rows)
{
    std::set<std::int64_t> decisions;
    for (const CaseRow &row : rows) {
        if (!row.decision || row.awaitsApproval() == given.has("reverse"))
            throw Failure(
                (given.has("reverse") ? tr("case #%1 is not resolved") : tr("case #%1 does not await approval"))
                    .arg(row.id));
        decisions.insert(*row.decision);
    }
    for (const std::int64_t id : decisions) {
        const QString totals = CaseStory::of(await(workbench.ask(call::SelectCases{{.decision = id}})).totals);
        QString done = tr("Decision %1 is approved.");
        QString warning;
        if (given.has("approve")) {
            const QString maker =
                await(workbench.ask(call::GetCaseDossier{std::ranges::find(rows, id, &CaseRow::decision)->id}))
                    .decision.value()
                    .made.actor;
            await(workbench.ask(call::Approve{id}));
            warning = ControlStory::warningOnApproving(maker, await(workbench.ask(call::GetStatus{})));
        } else if (given.has("reject")) {
            await(workbench.ask(call::Reject{id, given.text("note")}));
            done = tr("Decision %1 is rejected.");
        } else {
            await(workbench.ask(call::Reverse{id, given.text("note")}));
            done = tr("Decision %1 is reversed.");
        }
        console::warn(Terms::sentences({done.arg(id), totals, warning}));
    }
}

ExitStatus CaseCommands::incidents(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    std::vector<QStringList> table;
    for (const Incident &incident : await(workbench->ask(call::ListIncidents{}))) {
        const Zone zone(status.config.channel(incident.channel).timeZone);
        if (given.has("json"))
            console::printRaw(jsonoutput::incident(incident, zone));
        else
            table.push_back({QString::number(incident.id()), CaseStory::of(incident, zone, status.now)});
    }
    if (table.empty() && !given.has("json"))
        console::warn(tr("No open cases share a cause."));
    console::printTable(table, "r");
    return ExitStatus::Done;
}

ExitStatus CaseCommands::ticket(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const QString id = given.operands().at(1);
    const Hits hits = await(workbench->ask(call::Find{{id}}));
    std::vector<KeyRow> keys = hits.keys;
    // A payment's number leads to its refunds too.
    if (keys.size() > 1)
        std::erase_if(keys, [](const KeyRow &row) { return row.key.isRefund(); });
    const bool isUnknown = hits.keys.empty() && !hits.around && !hits.ending && !id.startsWith(u'#');
    if (keys.size() != 1 && !isUnknown)
        throw Failure(tr("“%1” leads to %2 payments, and a ticket is about one").arg(id, QString::number(keys.size())));
    const Key key = isUnknown ? Key{{}, bareNumber(id).toStdString(), {}} : keys.front().key;
    console::print(QStringLiteral("#%1").arg(await(workbench->ask(call::OpenTicket{key, given.operands().at(2)}))));
    if (isUnknown)
        console::warn(tr("No payment is known under “%1”, so the ticket is on the number alone.").arg(bareNumber(id)));
    return ExitStatus::Done;
}

ExitStatus CaseCommands::reply(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const QString id = given.operands().at(1);
    const Language spoken = given.word<Language>("language").value_or(language());
    const Hits hits = await(workbench->ask(call::Find{{id}}));
    if (hits.keys.size() != 1 && (hits.around || hits.ending))
        throw Failure(
            tr("“%1” leads to %2 payments; give the order’s number").arg(id, QString::number(hits.keys.size())));
    if (hits.keys.empty()) {
        const ScopedLanguage scopedLanguage(spoken);
        console::print(CustomerReply::forUnknownNumber(bareNumber(id)));
        return ExitStatus::Done;
    }
    // The card of any one payment answers for its whole order.
    const KeyRow &first = *std::ranges::min_element(
        hits.keys, {}, [](const KeyRow &row) { return std::pair(row.key.isRefund(), row.time); });
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    const Dossier dossier = await(workbench->ask(call::GetDossier{first.key}));
    const AnswerCard card(dossier, Zone(personalZone(status.config)), status.now);
    console::warn(QStringList{card.answer(), card.whereabouts(), card.firmness()}.join(u'\n'));
    console::print(card.reply(spoken));
    return ExitStatus::Done;
}

std::int64_t CaseCommands::numberFrom(const QString &text)
{
    const std::int64_t number = text.trimmed().mid(text.trimmed().startsWith(u'#') ? 1 : 0).toLongLong();
    if (number <= 0)
        throw Failure(tr("“%1” is not a case’s number").arg(text));
    return number;
}

} // namespace fenhao
