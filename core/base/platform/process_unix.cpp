#include "core/base/platform/process.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

namespace fenhao {
namespace {

std::atomic_bool interrupted = false;

extern "C" void noteInterruption(int /*signal*/)
{
    interrupted = true;
}

QString accountName()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 16'384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QStringLiteral("uid %1").arg(geteuid());
}

} // namespace

QString operatorName()
{
    static const QString name = accountName();
    return name;
}

void lowerPriorityOfThisThread()
{
    // Linux has a niceness for each thread, and ignores QThread's priorities.
    constexpr int kNiceness = 5;
    std::ignore = ::nice(kNiceness);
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
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void doWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

} // namespace fenhao
