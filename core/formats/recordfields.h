#pragma once

#include "core/formats/rejection.h"

#include <tl/expected.hpp>

namespace fenhao {

/// A record's fields as text, whatever format it came in. Empty text is an absent field.
struct RecordFields
{
    EnumArray<Field, std::string_view> text;
    /// Those written as JSON numbers.
    FieldSet numbers;
};

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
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

/// The value whose name this is, in any letter case.
template <Named E>
std::optional<E> fromLooseName(std::string_view name)
{
    if (const std::optional<E> exact = fromName<E>(name))
        return exact;
    std::string lower(trimmed(name));
    for (char &c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return fromName<E>(lower);
}

} // namespace fenhao
