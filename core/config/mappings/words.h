#pragma once

#include "core/base/text.h"
#include "core/config/mappings/mapping.h"

namespace fenhao {

/// A row may use the names up to this one with no mapping. The later kinds mean something only in a mapping.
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

/// What the mapping lists comes first, then the events' own words as far as `lastOwn`, then the mapping's `*`.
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
