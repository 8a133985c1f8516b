#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

namespace fenhao {

enum class ExitStatus : std::uint8_t { Done = 0, FoundFault = 1, NotDone = 2 };

struct Command
{
    struct Operand
    {
        QString name;
        QString meaning;
    };

    QString name;
    QString purpose;
    /// The rest of its help.
    QString details;
    QList<Operand> operands;
    QList<QCommandLineOption> options;
    /// Gets a command line with the right number of operands. May throw Failure.
    ExitStatus (*run)(const QCommandLineParser &line);
};

class Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static QList<Command> all();

private:
    static ExitStatus init(const QCommandLineParser &line);
    static ExitStatus run(const QCommandLineParser &line);
    static ExitStatus summary(const QCommandLineParser &line);
    static ExitStatus results(const QCommandLineParser &line);
    static ExitStatus show(const QCommandLineParser &line);
    static ExitStatus quarantine(const QCommandLineParser &line);
    static ExitStatus verify(const QCommandLineParser &line);
    static ExitStatus config(const QCommandLineParser &line);
};

} // namespace fenhao
