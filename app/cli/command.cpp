#include "app/cli/command.h"

#include "core/formats/timetext.h"

namespace fenhao {

Command::Operand Arguments::workspaceOperand()
{
    return {QStringLiteral("WS"), tr("The workspace file.")};
}

QCommandLineOption Arguments::jsonOption()
{
    return option("json", tr("Print JSON, for scripts."));
}

Day Arguments::dayFrom(const QString &text)
{
    const std::optional<Day> day = parseDay(text.trimmed().toStdString());
    if (!day)
        throw Failure(tr("“%1” is not a day such as 2026-11-11").arg(text));
    return *day;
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

} // namespace fenhao
