#include "core/base/clock.h"

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace fenhao {
namespace {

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

} // namespace fenhao
