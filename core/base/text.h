#pragma once

#include "core/base/names.h"

#include <QString>

#include <string>

namespace fenhao {

constexpr bool isSpace(char c)
{
    return c <= ' ' && (c == ' ' || c == '\t' || c == '\r' || c == '\n');
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

inline std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char &c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// The value whose name this is, in any letter case.
template <Named E>
std::optional<E> fromLooseName(std::string_view name)
{
    if (const std::optional<E> exact = fromName<E>(name))
        return exact;
    return fromName<E>(asciiLower(trimmed(name)));
}

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

} // namespace fenhao
