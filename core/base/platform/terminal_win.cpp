#include "core/base/platform/terminal.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <array>
#include <cstdio>
#include <iostream>
#include <optional>
#include <span>
#include <string>

// The C runtime has this function, but no header that declares it.
extern "C" int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands, int *startMode);

namespace fenhao {
namespace {

/// Returns nothing for a stream that is not a console.
std::optional<DWORD> consoleModeOf(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE ? std::optional(mode) : std::nullopt;
}

} // namespace

void setUpStandardStreams()
{
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, so it gets its code page back.
    static const auto restore = qScopeGuard([usual = GetConsoleOutputCP()] {
        std::cout.flush();
        SetConsoleOutputCP(usual);
    });
    SetConsoleOutputCP(CP_UTF8);
}

QStringList expandedArguments()
{
    int count = 0;
    wchar_t **words = nullptr;
    wchar_t **environment = nullptr;
    int startMode = 0;
    __wgetmainargs(&count, &words, &environment, TRUE, &startMode);
    QStringList arguments;
    for (const wchar_t *word : std::span(words, static_cast<std::size_t>(count)))
        arguments << QString::fromWCharArray(word);
    return arguments;
}

bool isInputATerminal()
{
    return consoleModeOf(STD_INPUT_HANDLE).has_value();
}

bool isErrorOutputATerminal()
{
    const std::optional<DWORD> mode = consoleModeOf(STD_ERROR_HANDLE);
    return mode && SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

QString readHiddenLine()
{
    const std::optional<DWORD> usual = consoleModeOf(STD_INPUT_HANDLE);
    if (!usual) {
        std::string line;
        std::getline(std::cin, line);
        return QString::fromStdString(line);
    }
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    SetConsoleMode(console, *usual & ~DWORD{ENABLE_ECHO_INPUT});
    const auto restore = qScopeGuard([&] { SetConsoleMode(console, *usual); });
    // The console gives Chinese whole only as UTF-16.
    QString line;
    std::array<wchar_t, 256> typed{};
    DWORD size = 0;
    while (!line.contains(u'\n') && ReadConsoleW(console, typed.data(), typed.size(), &size, nullptr) != FALSE &&
           size > 0)
        line += QString::fromWCharArray(typed.data(), size);
    return line.section(u'\n', 0, 0);
}

} // namespace fenhao
