#pragma once

#include "core/formats/spelling.h"

#include <cstring>

namespace fenhao {

/// In a workbook's row, this begins a value that belongs to a merged cell which starts in a row above.
inline constexpr std::string_view kDitto = "〃";

/// Returns whether the text is ASCII with no space at either end. Every id passes through here, so it checks eight
/// bytes at a time.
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

/// Returns the text without Unicode spaces at its ends or zero-width characters. The result may borrow from `storage`.
std::string_view visibleText(std::string_view text, std::string &storage);

/// Recognises `-`, `N/A`, `None` and the like, which exports write where they have no value.
bool isPlaceholder(std::string_view value);
/// Recognises `0000-00-00`, `1970-01-01 08:00:00` and the like, which databases keep for a time that was never set.
bool isZeroDate(std::string_view value);
/// Recognises `#N/A`, `#DIV/0!` and the like.
bool isSpreadsheetError(std::string_view value);

/// Removes number formatting from an id such as `100001.0` or `100,001`. The result may borrow from `storage`. Returns
/// nothing for an id with an exponent, whose digits may be lost.
std::optional<std::string_view> unformattedId(std::string_view id, DecimalMark mark, std::string &storage);
/// Counts the zeros after the fifteen digits that a spreadsheet keeps. Returns 0 if any other digit follows those
/// fifteen, and nothing if the id is not a number of more than fifteen digits.
std::optional<std::size_t> zerosPastPrecision(std::string_view id);

} // namespace fenhao
