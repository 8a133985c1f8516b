#include "core/base/platform/process.h"

#include <qt_windows.h>

#include <lmcons.h>

#include <array>
#include <atomic>

namespace fenhao {
namespace {

std::atomic_bool interrupted = false;

BOOL WINAPI noteInterruption(DWORD event)
{
    interrupted = true;
    // When the console closes, the process ends as soon as this returns. Waiting gives it five seconds to stop.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/// The environment has the name too, but anyone can change it there.
QString accountName()
{
    std::array<wchar_t, UNLEN + 1> name{};
    auto size = static_cast<DWORD>(name.size());
    GetUserNameW(name.data(), &size);
    return QString::fromWCharArray(name.data());
}

} // namespace

QString operatorName()
{
    static const QString name = accountName();
    return name;
}

void lowerPriorityOfThisThread()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void catchInterruptions()
{
    SetConsoleCtrlHandler(noteInterruption, TRUE);
}

bool wasInterrupted()
{
    return interrupted;
}

bool hasDisplay()
{
    return true;
}

void doWithoutDisplay() {}

} // namespace fenhao
