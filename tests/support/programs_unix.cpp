#include "tests/support/programs.h"

#include "core/base/result.h"

namespace fenhao::test {

QByteArray runProgram(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted())
        throw Failure(program + " is not installed; installer/quickstart.sh test installs it");
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        throw Failure(program + ": " + process.readAllStandardError() + process.readAllStandardOutput());
    return process.readAllStandardOutput();
}

void interrupt(QProcess &process)
{
    process.terminate();
}

struct Daemon::State
{
    QProcess process;
};

Daemon::Daemon(const QString &program, const QStringList &arguments, const QString &log)
    : m_state(std::make_unique<State>())
{
    m_state->process.setProcessChannelMode(QProcess::MergedChannels);
    m_state->process.setStandardOutputFile(log, QIODevice::Append);
    m_state->process.start(program, arguments);
}

Daemon::~Daemon() = default;

bool Daemon::endsWithin(int millis)
{
    return m_state->process.state() == QProcess::NotRunning || m_state->process.waitForFinished(millis);
}

void Daemon::stop(const QString &signal)
{
    if (!endsWithin(0))
        QProcess::execute("sh", {"-c", QString("kill -%1 %2").arg(signal).arg(m_state->process.processId())});
    endsWithin(30'000);
}

} // namespace fenhao::test
