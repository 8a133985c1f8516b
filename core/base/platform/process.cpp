#include "core/base/platform/process.h"

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace fenhao {
namespace {

std::atomic_bool interrupted = false;

extern "C" void noteInterruption(int /*signal*/)
{
    interrupted = true;
}

QString accountName()
{
#ifdef Q_OS_UNIX
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 16'384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QStringLiteral("uid %1").arg(geteuid());
#else
    return qEnvironmentVariable("USERNAME");
#endif
}

} // namespace

QString operatorName()
{
    static const QString name = accountName();
    return name;
}

void lowerPriorityOfThisThread()
{
#ifdef Q_OS_LINUX // Only Linux has a niceness for each thread, and it ignores QThread's priorities.
    constexpr int kNiceness = 5;
    std::ignore = ::nice(kNiceness);
#endif
}

void catchInterruptions()
{
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, noteInterruption);
}

bool wasInterrupted()
{
    return interrupted;
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void doWithoutDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
}

} // namespace fenhao
