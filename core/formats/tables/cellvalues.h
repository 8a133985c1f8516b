#pragma once

#include "core/formats/spelling.h"

#include <cstring>

namespace fenhao {

/// In a workbook's row, this begins a value that belongs to a merged cell which starts in a row above.
inline constexpr std::string_view kDitto = "〃";

/// Whether the text is ASCII with no space at either end. Every id passes through here, so it takes words at a time.
inline bool isPlainText(std::string_view text)
{
    if (text.empty())
        return true;
    std::uint64_t all = 0;
    std::uint64_t word = 0;
    if (text.size() >= sizeof word) {
        std::memcpy(&all, text.data() + text.size() - sizeof word, sizeof word);
        for (std::size_t at = 0; at + sizeof word < text.size(); at += sizeof word) {
            std::memcpy(&word, text.data() + at, sizeof word);
            all |= word;
        }
    } else {
        for (const char c : text)
            all |= static_cast<unsigned char>(c);
    }
    return (all & 0x8080'8080'8080'8080U) == 0 && text.front() > ' ' && text.back() > ' ';
}

/// Without any kind of space at its ends, or any character of no width. The result may borrow from `storage`.
std::string_view visibleText(std::string_view text, std::string &storage);

/// Such as `-`, `N/A` or `None`, which exports write where they have no value.
bool isPlaceholder(std::string_view value);
/// Such as `0000-00-00` or `1970-01-01 08:00:00`, which databases keep for a time that was never set.
bool isZeroDate(std::string_view value);
/// Such as `#N/A` or `#DIV/0!`.
bool isSpreadsheetError(std::string_view value);

/// An id that was formatted as a number, as `100001.0` or `100,001`, without that. The result may borrow from
/// `storage`. Empty for one with an exponent, whose digits may be lost.
std::optional<std::string_view> unformattedId(std::string_view id, DecimalMark mark, std::string &storage);
/// How many zeros follow the fifteen digits that a spreadsheet keeps. Zero if other digits do, and empty for an id
/// that is not a longer number.
std::optional<std::size_t> zerosPastPrecision(std::string_view id);

} // namespace fenhao
