#include "app/cli/commandline.h"

#include "app/cli/casecommands.h"
#include "app/cli/commands.h"
#include "app/cli/connectioncommands.h"
#include "app/cli/console.h"
#include "app/cli/daycommands.h"
#include "app/cli/filecommands.h"
#include "app/cli/fundcommands.h"
#include "app/cli/monthcommands.h"
#include "app/cli/operatorcommands.h"
#include "app/cli/reportcommands.h"
#include "app/cli/servecommand.h"
#include "app/cli/withdrawalcommands.h"
#include "core/base/result.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

QList<Command> allCommands()
{
    QList<Command> commands = Commands::all() + ServeCommand::all() + FileCommands::all() + WithdrawalCommands::all() +
                              DayCommands::all() + FundCommands::all() + MonthCommands::all() + CaseCommands::all() +
                              ReportCommands::all() + ConnectionCommands::all() + OperatorCommands::all();
    for (Command &command : commands) {
        if (command.operands.constFirst().name == Arguments::workspaceOperand().name && command.name != u"init" &&
            command.name != u"serve")
            command.options << Arguments::operatorOption();
    }
    return commands;
}

QString spelled(const QCommandLineOption &option)
{
    return QStringLiteral("--%1 %2").arg(option.names().constFirst(), option.valueName()).trimmed();
}

QString wrapped(QString text)
{
    static const QRegularExpression longLine(QStringLiteral(R"((?=.{81})(.{1,80}) )"));
    return text.replace(longLine, QStringLiteral("\\1\n"));
}

} // namespace

ExitStatus CommandLine::execute(const QStringList &arguments)
{
    Result<ExitStatus> status = attempt([&] { return dispatch(arguments.mid(1)); });
    if (status && !console::flush())
        status = tl::unexpected(Error(tr("the output could not be written")));
    if (!status)
        console::warn(QStringLiteral("fenhao-cli: %1").arg(status.error().text));
    return status.value_or(ExitStatus::NotDone);
}

ExitStatus CommandLine::dispatch(QStringList arguments)
{
    if (arguments.isEmpty())
        throw Failure(tr("a command is needed; “fenhao-cli --help” lists them"));
    if (arguments.size() == 2 && arguments.constFirst() == u"help")
        arguments = {arguments.constLast(), QStringLiteral("--help")};
    const QString name = arguments.constFirst();
    if (name == u"--help" || name == u"-h" || name == u"help") {
        printHelp();
        return ExitStatus::Done;
    }
    if (name == u"--version") {
        console::print(QStringLiteral("fenhao-cli %1").arg(QCoreApplication::applicationVersion()));
        return ExitStatus::Done;
    }
    for (const Command &command : allCommands()) {
        if (command.name == name)
            return runCommand(command, arguments);
    }
    throw Failure(tr("“%1” is not a command; “fenhao-cli --help” lists them").arg(name));
}

ExitStatus CommandLine::runCommand(const Command &command, const QStringList &arguments)
{
    QCommandLineParser line;
    const QCommandLineOption help(QStringList{QStringLiteral("help"), QStringLiteral("h")});
    line.addOption(help);
    line.addOptions(command.options);
    if (!line.parse(arguments))
        throw Failure(line.errorText() + u'\n' + usage(command));
    if (line.isSet(help)) {
        printHelp(command);
        return ExitStatus::Done;
    }
    const QStringList given = line.positionalArguments();
    if (given.size() < command.operands.size() && !command.operands[given.size()].name.startsWith(u'['))
        throw Failure(tr("%1 is missing").arg(command.operands[given.size()].name) + u'\n' + usage(command));
    if (given.size() > command.operands.size() && !command.operands.constLast().name.contains(u"..."))
        throw Failure(tr("“%1” is one argument too many").arg(given[command.operands.size()]) + u'\n' + usage(command));
    return command.run(Arguments(line));
}

void CommandLine::printHelp()
{
    console::print(tr("Reconciles a merchant’s payments with its payment channels as they happen."));
    console::print();
    console::print(tr("Usage: %1").arg(QLatin1String("fenhao-cli COMMAND ARGUMENTS [OPTIONS]")));
    console::print();
    std::vector<QStringList> rows;
    for (const Command &command : allCommands())
        rows.push_back({command.name, command.purpose});
    console::printTable(rows, {}, 2);
    console::print();
    console::print(wrapped(tr("“fenhao-cli COMMAND --help” says more about each command.")));
    console::print(tr("Exit status: 0 done; 1 a difference or a fault was found; 2 the job could not be done."));
}

void CommandLine::printHelp(const Command &command)
{
    console::print(usage(command));
    console::print();
    console::print(wrapped(command.purpose + u' ' + command.details));
    console::print();
    std::vector<QStringList> rows;
    for (const Command::Operand &operand : command.operands)
        rows.push_back({operand.name, operand.meaning});
    for (const QCommandLineOption &option : command.options)
        rows.push_back({spelled(option), option.description()});
    console::printTable(rows, {}, 2);
}

QString CommandLine::usage(const Command &command)
{
    QStringList words{QStringLiteral("fenhao-cli"), command.name};
    for (const Command::Operand &operand : command.operands)
        words << operand.name;
    for (const QCommandLineOption &option : command.options)
        words << u'[' + spelled(option) + u']';
    return tr("Usage: %1").arg(words.join(u' '));
}

} // namespace fenhao
