#include "tests/support/cli.h"

#include "core/base/result.h"
#include "tests/support/lines.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace fenhao::test {

QJsonValue Cli::Outcome::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QList<QJsonValue> Cli::Outcome::jsonLines() const
{
    QList<QJsonValue> objects;
    for (const QString &line : out.split('\n', Qt::SkipEmptyParts))
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    return objects;
}

Cli::Cli()
{
    overwrite(filePath("config.json"), R"({"feeds": [{"name": "all", "type": "file", "path": "events.jsonl"}]})");
    if (const Outcome made = run({"init", "ws", "--config", "config.json"}); made.status != 0)
        throw Failure(made.error);
}

void Cli::write(std::string_view lines) const
{
    appendTo(filePath("events.jsonl"), lines);
}

void Cli::start(QProcess &process, const QStringList &arguments) const
{
    process.setWorkingDirectory(m_folder.path());
    process.start(qEnvironmentVariable("FENHAO_CLI", QCoreApplication::applicationDirPath() + "/../bin/fenhao-cli"),
                  arguments);
}

Cli::Outcome Cli::run(const QStringList &arguments) const
{
    QProcess process;
    start(process, arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace fenhao::test
