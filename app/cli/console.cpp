#include "app/cli/console.h"

#include "core/base/platform/terminal.h"

#include <QList>

#include <algorithm>
#include <iostream>
#include <utility>

namespace fenhao::console {
namespace {

/// A control character in a record would otherwise drive the terminal.
std::string printable(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != u'\t' && c != u'\n')
            c = QChar::ReplacementCharacter;
    }
    return text.toStdString();
}

qsizetype widthOf(const QString &text)
{
    const auto isWide = [](QChar c) {
        return (c >= QChar(0x2E80) && c < QChar(0xD800)) || (c >= QChar(0xFF00) && c <= QChar(0xFF60));
    };
    return text.size() + std::count_if(text.begin(), text.end(), isWide);
}

} // namespace

void print(const QString &line)
{
    printRaw(printable(line));
}

void printRaw(std::string_view line)
{
    std::cout << line << '\n';
}

void printPart(std::string_view part)
{
    std::cout << part;
}

void warn(const QString &message)
{
    progress({});
    std::cerr << printable(message) << '\n';
}

QString secret(const char *variable, const QString &prompt)
{
    if (qEnvironmentVariableIsSet(variable))
        return qEnvironmentVariable(variable);
    if (isInputATerminal())
        warn(prompt);
    return readHiddenLine().remove(u'\r');
}

bool flush()
{
    return std::cout.flush().good();
}

void progress(const QString &text)
{
    static const bool onTerminal = isErrorOutputATerminal();
    if (onTerminal)
        std::cerr << "\r\x1b[K" + printable(text) << std::flush;
}

ProgressReport progressOf(const QString &text)
{
    return [text, shown = std::int64_t{-1}](std::int64_t done, std::int64_t total) mutable {
        if (const std::int64_t percent = total > 0 ? 100 * done / total : 0; std::exchange(shown, percent) != percent)
            progress(text.arg(QString::number(percent) + u'%'));
    };
}

void printTable(const std::vector<QStringList> &rows, std::string_view alignment, int indent)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    for (const QStringList &row : rows) {
        QString line(indent, u' ');
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - widthOf(row[column]), u' ');
            const bool right = column < std::ssize(alignment) && alignment[static_cast<std::size_t>(column)] == 'r';
            line += (right ? padding + row[column] : row[column] + padding) + QLatin1String("  ");
        }
        while (line.endsWith(u' '))
            line.chop(1);
        print(line);
    }
}

} // namespace fenhao::console
