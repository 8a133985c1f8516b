#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/api/facets/admin.h"
#include "core/base/timetext.h"
#include "core/client/remoteworkbench.h"
#include "core/host/localworkbench.h"

namespace fenhao {

Command::Operand Arguments::workspaceOperand()
{
    return {QStringLiteral("WS"), tr("The workspace file, or its server as https://HOST:PORT.")};
}

QCommandLineOption Arguments::jsonOption()
{
    return option("json", tr("Print JSON, for scripts."));
}

QCommandLineOption Arguments::operatorOption()
{
    return option("operator", tr("Who you are, where the workspace lists operators."), "NAME");
}

Day Arguments::dayFrom(const QString &text)
{
    const std::optional<Day> day = parseDay(text.trimmed().toStdString());
    if (!day)
        throw Failure(tr("“%1” is not a day such as 2026-11-11").arg(text));
    return *day;
}

std::unique_ptr<Workbench> Arguments::open() const
{
    const QString name = has("operator") ? text("operator") : qEnvironmentVariable("FENHAO_OPERATOR");
    std::unique_ptr<Workbench> workbench;
    if (isServerAddress(workspace())) {
        const QString token = qEnvironmentVariable("FENHAO_TOKEN");
        if (name.isEmpty() && token.isEmpty())
            throw Failure(tr("a server needs a sign-in: give --operator, or set FENHAO_OPERATOR or FENHAO_TOKEN"),
                          ErrorCode::SignInNeeded);
        workbench = std::make_unique<RemoteWorkbench>(
            valueOrThrow(serverAddressFrom(workspace())),
            HttpsServers::trustWith(qEnvironmentVariable("FENHAO_FINGERPRINT")), token);
    } else {
        workbench = std::make_unique<LocalWorkbench>(workspace());
    }
    if (!name.isEmpty())
        await(
            workbench->ask(call::SignIn{name, console::secret("FENHAO_PASSPHRASE", tr("%1’s passphrase:").arg(name))}));
    return workbench;
}

QString Arguments::localPath(const QString &given)
{
    if (isServerAddress(given))
        throw Failure(tr("this command takes a file on this computer, and not a server"));
    return given;
}

Config Arguments::config() const
{
    return has("config") ? valueOrThrow(readConfigFile(text("config"))) : Config();
}

void Arguments::refuseWord(const char *name, std::span<const std::string_view> words) const
{
    QStringList list;
    for (const std::string_view own : words)
        list << toQString(own);
    throw Failure(
        tr("--%1: “%2” is not one of %3").arg(QLatin1String(name), text(name), list.join(QLatin1String(", "))));
}

ReadOptions Arguments::readOptions() const
{
    return {word<Side>("side"),
            text("channel").toStdString(),
            text("format").toStdString(),
            text("encoding").toStdString(),
            word<DecimalMark>("decimal-mark").value_or(DecimalMark::Auto),
            word<DateOrder>("date-order").value_or(DateOrder::Auto),
            has("day") ? std::optional(dayFrom(text("day"))) : std::nullopt,
            text("account").toStdString()};
}

} // namespace fenhao
