#include "app/cli/fundcommands.h"

#include "app/cli/fundjson.h"
#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/files/statementfile.h"
#include "core/sorting/spool.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/fundterms.h"
#include "core/wording/terms.h"

namespace fenhao {

QList<Command> FundCommands::all()
{
    const Command::Operand workspace = Arguments::workspaceOperand();
    return {
        {QStringLiteral("statement"),
         tr("Print the statements in a bank’s or a channel’s fund file."),
         tr("It reads camt.053, MT940, BAI2 and banks’ tables, the fund bills of WeChat Pay and Alipay, and the "
            "reports of Stripe, "
            "Adyen and PayPal. Nothing is printed unless each statement adds up."),
         {{QStringLiteral("FILE"), tr("The file, as it was downloaded.")}},
         {Arguments::jsonOption(),
          Arguments::option("account", tr("The account, for a statement that does not name its own."), "NAME"),
          Arguments::option("day", tr("The day that it is for, where the file does not show it."), "DAY"),
          Arguments::option("config", tr("The channels’ rules and the mappings, as JSON."), "FILE"),
          Arguments::option("encoding", tr("Of a table that is not UTF-8, such as GB18030."), "NAME"),
          Arguments::option("date-order", tr("day-first or month-first, where both would fit."), "ORDER"),
          Arguments::option("decimal-mark", tr("point or comma, where both would fit."), "MARK")},
         statement},
        {QStringLiteral("funds"),
         tr("Follow the money from the trade bills to the bank."),
         tr("It prints each channel’s balance and the differences, as of all that has been imported. A delta is what "
            "arrived less "
            "what was expected."),
         {workspace},
         scopeOptions() << Arguments::option("rows", tr("List the rows that a line sums, such as unsettled or fees."),
                                             "LINE")
                        << Arguments::jsonOption(),
         funds},
        {QStringLiteral("payout"),
         tr("Show a payout, or tie it to the bank by hand."),
         tr("It lists the bank lines that a payout could be tied to, each with its id and the reasons."),
         {workspace,
          {QStringLiteral("CHANNEL"), tr("The channel’s name.")},
          {QStringLiteral("PAYOUT..."), tr("Its number, or its bank line’s reference. Several are tied together.")}},
         {Arguments::option("tie", tr("Tie it to the bank line with this id. It can be given several times."), "LINE"),
          Arguments::option("rate", tr("The rate that was agreed, if it arrived in another currency."), "RATE"),
          Arguments::option("untie", tr("Undo its tie by hand.")),
          Arguments::option("note", tr("Why, for the audit log. Needed."), "TEXT"),
          Arguments::option("trades", tr("List the trades that it pays, where the channel says.")),
          Arguments::jsonOption()},
         payout},
    };
}

QList<QCommandLineOption> FundCommands::scopeOptions()
{
    return {Arguments::option("channel", tr("Only this channel’s."), "NAME"),
            Arguments::option("month", tr("Only this month, such as 2026-11."), "MONTH"),
            Arguments::option("from", tr("From this day on."), "DAY"),
            Arguments::option("to", tr("Through this day."), "DAY")};
}

Day FundCommands::monthFrom(const QString &text)
{
    const std::optional<Day> day = parseDay(text.trimmed().toStdString() + "-01");
    if (!day)
        throw Failure(tr("“%1” is not a month such as 2026-11").arg(text));
    return *day;
}

Scope FundCommands::scopeOf(const Arguments &given)
{
    const auto day = [&given](const char *name) {
        return given.has(name) ? std::optional(Arguments::dayFrom(given.text(name))) : std::nullopt;
    };
    Scope scope{given.text("channel").toStdString(), day("from"), day("to")};
    if (scope.lastDay && scope.firstDay > scope.lastDay)
        throw Failure(tr("The range ends before it begins."));
    if (!given.has("month"))
        return scope;
    if (scope.firstDay || scope.lastDay)
        throw Failure(tr("--month does not go with --from or --to"));
    const MonthKey month{scope.channel, monthFrom(given.text("month"))};
    return {scope.channel, month.firstDay, month.lastDay()};
}

ExitStatus FundCommands::statement(const Arguments &given)
{
    // The rows wait in scratch files until the whole file is proved.
    std::map<std::int64_t, Spool<Movement>> rows;
    const StatementFacts facts = readStatements(
        Upload(given.operands().constFirst()), given.readOptions(), given.config(),
        [&rows](const Statement &own, const Movement &row) { rows[own.place].add(row); },
        console::progressOf(tr("Reading: %1")));
    console::progress({});
    for (const QString &note : facts.notes)
        console::warn(note);
    for (const Statement &own : facts.statements) {
        Spool<Movement> &spool = rows[own.place];
        if (given.has("json")) {
            fundjson::printStatement(own, [&spool] { return spool.take(); });
            continue;
        }
        console::print(FundStory::of(own));
        while (const std::optional<Movement> row = spool.take())
            console::print(
                QStringLiteral("  %1 %2  %3")
                    .arg(
                        toQString(formatDay(row->day)), Figures::amount(row->amount).rightJustified(16),
                        toQString(row->reference + ' ' + row->type + ' ' + row->party + ' ' + row->text).simplified()));
    }
    return ExitStatus::Done;
}

ExitStatus FundCommands::funds(const Arguments &given)
{
    const Scope scope = scopeOf(given);
    const std::unique_ptr<Workbench> workbench = given.open();
    const Funds funds = await(workbench->ask(call::GetFunds{scope}), tr("Tying: %1"));
    console::progress({});
    if (const std::optional<FundLine> line = given.word<FundLine>("rows")) {
        for (const FundBalance &balance : funds.balances)
            printRows(given, *workbench, {balance.account, scope.firstDay, scope.lastDay, *line});
    } else if (given.has("json")) {
        console::printRaw(fundjson::funds(funds));
    } else {
        printFunds(funds);
    }
    return ExitStatus::Done;
}

void FundCommands::printFunds(const Funds &funds)
{
    if (funds.balances.empty())
        console::print(tr("No channel has a fund bill here. Import one, and the bank’s statement."));
    for (const FundBalance &balance : funds.balances) {
        console::print(channelName(balance.account.channel) + u' ' + toQString(balance.account.currency.code()));
        std::vector<QStringList> steps;
        for (const FundStory::Step &step : FundStory::waterfall(balance))
            steps.push_back({step.caption, Figures::amount(step.amount), step.remark});
        console::printTable(steps, "lrl", 2);
        console::print(QLatin1String("  ") + FundStory::standing(balance).text);
        console::print();
    }
    std::vector<QStringList> rows;
    rows.reserve(funds.differences.size());
    for (const FundDifference &own : funds.differences)
        rows.push_back({own.caseId ? QStringLiteral("#%1").arg(*own.caseId) : QString(), toQString(formatDay(own.day)),
                        toQString(own.key.channel), toQString(own.reference), Terms::of(own.kind),
                        Figures::signedMoney(own.delta), Terms::of(own.state)});
    console::printTable(rows, "lllllrl");
}

void FundCommands::printRows(const Arguments &given, Workbench &workbench, const FundRowFilter &filter)
{
    const FundRows listed = await(workbench.ask(call::ListFundRows{filter}));
    std::vector<QStringList> rows;
    for (const FundRow &row : listed.rows) {
        if (given.has("json"))
            console::printRaw(fundjson::row(filter.account.channel, row));
        else
            rows.push_back({toQString(formatDay(row.day)), toQString(row.reference), Figures::money(row.amount),
                            toQString(row.description)});
    }
    console::printTable(rows, "llrl");
    if (listed.isCut)
        console::warn(tr("These are the first %1. Narrow the period to see others.")
                          .arg(Figures::count(std::ssize(listed.rows))));
}

Payout FundCommands::payoutNamed(const Arguments &given, Workbench &workbench)
{
    const std::string name = given.operands().at(2).toStdString();
    const auto hasName = [&name](const BankLine &line) { return line.movement.reference == name; };
    const Funds funds = await(workbench.ask(call::GetFunds{{given.operands().at(1).toStdString()}}));
    for (const Payout &own : funds.payouts) {
        if (own.reference == name || std::ranges::any_of(own.lines, hasName))
            return own;
    }
    throw Failure(tr("The channel has no payout “%1”.").arg(toQString(name)));
}

void FundCommands::decide(const Arguments &given, Workbench &workbench, const Payout &payout)
{
    if (given.has("untie")) {
        if (!payout.tieId)
            throw Failure(tr("it is not tied by hand"));
        await(workbench.ask(call::UntiePayouts{*payout.tieId, given.text("note")}));
    }
    if (!given.has("tie"))
        return;
    HandTie tie{payout.channel, {payout.reference}, {}, given.text("rate").toStdString(), given.text("note")};
    for (const QString &other : given.operands().mid(3))
        tie.payouts.push_back(other.toStdString());
    for (const QString &line : given.texts("tie"))
        tie.lines.push_back(line.toStdString());
    if (const std::optional<std::int64_t> proposal = await(workbench.ask(call::TiePayouts{tie})))
        console::warn(ControlStory::awaits(*proposal));
}

ExitStatus FundCommands::payout(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    decide(given, *workbench, payoutNamed(given, *workbench));
    const Payout payout = payoutNamed(given, *workbench);
    if (given.has("trades")) {
        if (payout.batch.empty())
            throw Failure(tr("the channel does not say which trades a payout pays"));
        printRows(given, *workbench, {.account = {payout.channel, payout.amount.currency}, .batch = payout.batch});
        return ExitStatus::Done;
    }
    const std::vector<TieSuggestion> suggestions =
        payout.state == PayoutState::Arrived
            ? std::vector<TieSuggestion>()
            : await(workbench->ask(call::SuggestTies{payout.channel, payout.reference}));
    if (given.has("json")) {
        console::printRaw(fundjson::payout(payout, suggestions));
        return ExitStatus::Done;
    }
    console::printTable({{toQString(payout.reference), toQString(formatDay(payout.day)), Figures::money(payout.amount),
                          FundTerms::of(payout.state), FundStory::of(payout)}});
    std::vector<QStringList> rows;
    rows.reserve(suggestions.size());
    for (const TieSuggestion &own : suggestions)
        rows.push_back(
            {u'"' + toQString(own.line.id) + u'"', toQString(own.line.movement.party), FundTerms::of(own.clues)});
    console::printTable(rows, "lll", 2);
    return ExitStatus::Done;
}

} // namespace fenhao
