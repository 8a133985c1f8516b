#pragma once

#include <QProcess>
#include <QStringList>

#include <memory>

/// Runs the Linux programs that the tests need. The Windows build's tests run under Wine, and use the same ones.
/// Whatever goes wrong throws.
namespace fenhao::test {

/// Returns the program's standard output.
QByteArray runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {});

/// Does to one of Fenhao's programs what Ctrl+C or a service manager would.
void interrupt(QProcess &process);

/// A program that runs in the background until it is sent a signal.
class Daemon
{
public:
    /// Its output is added to the file `log`.
    Daemon(const QString &program, const QStringList &arguments, const QString &log);
    ~Daemon();
    Q_DISABLE_COPY_MOVE(Daemon)

    bool endsWithin(int millis);
    /// Sends the signal, named as `kill` names it, and waits for the end.
    void stop(const QString &signal);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace fenhao::test
