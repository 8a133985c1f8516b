#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <vector>

/// Results go to standard output, and messages and progress to standard error, all in UTF-8.
namespace fenhao::console {

void print(const QString &line = {});
void printRaw(std::string_view line);
/// Prints the start of a line, which printRaw() ends.
void printPart(std::string_view part);
void warn(const QString &message);

/// The environment variable if it is set, or else a line of standard input, which a terminal does not show.
QString secret(const char *variable, const QString &prompt);

/// Whether everything printed so far got out.
bool flush();

/// Shows a progress line in place of the last one, but only on a terminal. Empty text clears it.
void progress(const QString &text);
/// Shows how much of a job is done, in place of `%1`.
ProgressReport progressOf(const QString &text);

/// Prints aligned columns. An `r` in `alignment` right-aligns that column.
void printTable(const std::vector<QStringList> &rows, std::string_view alignment = {}, int indent = 0);

} // namespace fenhao::console
