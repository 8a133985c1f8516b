#pragma once

#include "core/base/text.h"
#include "core/config/mappings/mapping.h"

namespace fenhao {

/// A row may use the names of the enum's values up to this one without the mapping listing them. Later row kinds can
/// only be assigned by a mapping.
template <Named Meaning>
inline constexpr Meaning kLastOwnWord = allOf<Meaning>().back();
template <>
inline constexpr RowKind kLastOwnWord<RowKind> = RowKind::ChargebackReversal;

template <typename Meaning>
std::optional<Meaning> listedMeaning(const Mapping::Words<Meaning> &words, std::string_view word)
{
    const auto found = words.empty() ? words.end() : words.find(asciiLower(word));
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

/// Looks a word up in the mapping's `words`, then among the enum's own names up to `lastOwn`, and last falls back on
/// the mapping's `*`. An empty cell in a column that exists does not fall back.
template <Named Meaning>
std::optional<Meaning> meaningOf(const Mapping::Words<Meaning> &words, std::string_view word, bool hasColumn,
                                 Meaning lastOwn = kLastOwnWord<Meaning>)
{
    if (const std::optional<Meaning> listed = listedMeaning(words, word))
        return listed;
    if (const std::optional<Meaning> own = fromLooseName<Meaning>(word); own && *own <= lastOwn)
        return own;
    return word.empty() && hasColumn ? std::nullopt : listedMeaning(words, Mapping::kAnyWord);
}

} // namespace fenhao
