#pragma once

#include "app/cli/console.h"
#include "core/api/values/readoptions.h"
#include "core/api/workbench.h"
#include "core/config/config.h"
#include "core/formats/recordfields.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QList>

namespace fenhao {

enum class ExitStatus : std::uint8_t { Done = 0, FoundFault = 1, NotDone = 2 };

class Arguments;

struct Command
{
    struct Operand
    {
        /// The last operand may be given several times if its name has `...`, and left out if it is in brackets.
        QString name;
        QString meaning;
    };

    QString name;
    QString purpose;
    /// The details follow the purpose in the command's help.
    QString details;
    QList<Operand> operands;
    QList<QCommandLineOption> options;
    /// Gets a command line with the right number of operands. May throw Failure.
    ExitStatus (*run)(const Arguments &given);
};

/// A command line that has been parsed. A value that does not fit throws Failure.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser &line)
        : m_line(line)
    {}

    static Command::Operand workspaceOperand();
    static QCommandLineOption option(const char *name, const QString &meaning, const char *valueName = "")
    {
        return {QLatin1String(name), meaning, QLatin1String(valueName)};
    }
    static QCommandLineOption jsonOption();
    static QCommandLineOption operatorOption();

    QString workspace() const { return m_line.positionalArguments().constFirst(); }
    QStringList operands() const { return m_line.positionalArguments(); }
    /// has(), text() and texts() may be asked about an option that the command does not define.
    bool has(const char *name) const { return m_line.optionNames().contains(QLatin1String(name)); }
    QString text(const char *name) const { return has(name) ? m_line.value(QLatin1String(name)) : QString(); }

    QStringList texts(const char *name) const { return has(name) ? m_line.values(QLatin1String(name)) : QStringList(); }

    template <Named E>
    std::optional<E> word(const char *name) const
    {
        const std::optional<E> value = fromLooseName<E>(text(name).replace(u'-', u'_').toStdString());
        if (has(name) && !value)
            refuseWord(name, kNames<E>);
        return value;
    }
    static Day dayFrom(const QString &text);
    /// Opens the workspace, and signs in if an operator is named. The passphrase comes from FENHAO_PASSPHRASE, or else
    /// from standard input.
    std::unique_ptr<Workbench> open() const;
    /// Returns the path, unless it is a server's address.
    static QString localPath(const QString &given);

    /// The file that `--config` names, or the defaults.
    Config config() const;
    /// Returns what the options say about how a file is to be read.
    ReadOptions readOptions() const;

private:
    [[noreturn]] void refuseWord(const char *name, std::span<const std::string_view> words) const;

    const QCommandLineParser &m_line;
};

template <typename T>
T await(const Job<T> &job)
{
    return valueOrThrow(job.result());
}

/// Waits for the job, and meanwhile shows `progressText` with its progress in place of `%1`.
template <typename T>
T await(const Job<T> &job, const QString &progressText)
{
    job.control()->onProgress([show = console::progressOf(progressText)](int permille) { show(permille, 1000); });
    return await(job);
}

} // namespace fenhao
