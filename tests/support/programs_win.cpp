#include "tests/support/programs.h"

#include "core/base/platform/windowsapi.h"
#include "core/base/result.h"
#include "tests/support/readback.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QTemporaryDir>
#include <QThread>

#include <array>

namespace fenhao::test {
namespace {

template <typename Function>
Function *exportOf(const wchar_t *library, const char *name)
{
    // GCC allows a cast between unlike functions only by way of this type.
    const auto found = reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(library), name));
    return reinterpret_cast<Function *>(found);
}

/// Wine's drive Z: is the root of Linux.
QString quoted(QString word)
{
    return u'\'' + word.replace("Z:/", "/", Qt::CaseInsensitive).replace('\'', R"('\'')") + u'\'';
}

QString commandOf(const QString &program, const QStringList &arguments)
{
    QString command = quoted(program);
    for (const QString &argument : arguments)
        command += u' ' + quoted(argument);
    return command;
}

/// A QProcess can start a Linux program, but can neither talk to it nor wait for it.
bool runShell(const QString &command)
{
    const auto spawn = exportOf<LONG WINAPI(const char *const *, int)>(L"ntdll.dll", "__wine_unix_spawnvp");
    if (spawn == nullptr)
        throw Failure("this test needs Linux programs, so it runs only under Wine");
    const QByteArray bytes = command.toUtf8();
    return spawn(std::array<const char *, 4>{"/bin/sh", "-c", bytes.constData(), nullptr}.data(), TRUE) == 0;
}

} // namespace

QByteArray runProgram(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    const QTemporaryDir folder;
    if (QFile file(folder.filePath("in")); !file.open(QIODevice::WriteOnly) || file.write(input) != input.size())
        throw Failure(file.errorString());
    if (!runShell(QString("%1 <%2/in >%2/out 2>%2/error").arg(commandOf(program, arguments), quoted(folder.path()))))
        throw Failure(program + ": " + contentsOf(folder.filePath("error")) + contentsOf(folder.filePath("out")));
    return contentsOf(folder.filePath("out"));
}

// A console delivers Ctrl+C by starting this routine in each of its processes. Doing so here spares the test itself.
void interrupt(QProcess &process)
{
    if (process.state() == QProcess::NotRunning)
        return;
    const OwnHandle target = ownHandle(OpenProcess(PROCESS_ALL_ACCESS, FALSE, static_cast<DWORD>(process.processId())));
    const auto routine = exportOf<DWORD WINAPI(void *)>(L"kernelbase.dll", "CtrlRoutine");
    if (!ownHandle(CreateRemoteThread(target.get(), nullptr, 0, routine, nullptr, 0, nullptr)))
        throw Failure(qt_error_string());
}

struct Daemon::State
{
    QTemporaryDir folder;
};

Daemon::Daemon(const QString &program, const QStringList &arguments, const QString &log)
    : m_state(std::make_unique<State>())
{
    runShell(QString("(%1 & echo $! >%2/id; wait; touch %2/ended) </dev/null >>%3 2>&1 &")
                 .arg(commandOf(program, arguments), quoted(m_state->folder.path()), quoted(log)));
}

Daemon::~Daemon() = default;

bool Daemon::endsWithin(int millis)
{
    for (const QDeadlineTimer deadline(millis); !QFile::exists(m_state->folder.filePath("ended"));
         QThread::msleep(10)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

void Daemon::stop(const QString &signal)
{
    if (!endsWithin(0))
        runShell(QString("kill -%1 $(cat %2/id)").arg(signal, quoted(m_state->folder.path())));
    endsWithin(30'000);
}

} // namespace fenhao::test
