#pragma once

#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

namespace fenhao::test {

/// The real fenhao-cli, in a folder of its own with the workspace `ws`, which follows `events.jsonl`.
/// FENHAO_CLI may name an installed one, to be run in place of this build's.
class Cli
{
public:
    struct Outcome
    {
        int status = -1;
        QString out;
        QString error;

        QJsonValue json() const;
        QList<QJsonValue> jsonLines() const;
    };

    Cli();

    QString filePath(const QString &name) const { return m_folder.filePath(name); }
    void write(std::string_view lines) const;
    void start(QProcess &process, const QStringList &arguments) const;
    Outcome run(const QStringList &arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace fenhao::test
