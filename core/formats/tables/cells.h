#pragma once

#include "core/config/mappings/header.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fenhao {

/// Where the quoted value that begins `text` ends. `npos` if the quote is just a character, and empty if the text
/// ends before that is known.
std::optional<std::size_t> endOfQuoted(std::string_view text, char separator);

/// Splits a table's rows into values, without their quotes and the spaces around them. One thread at a time.
class CellSplitter
{
public:
    explicit CellSplitter(char separator)
        : m_separator(separator)
    {}

    /// The values borrow from `row` and from the splitter, until the next call.
    std::vector<std::string_view> &split(std::string_view row);
    std::vector<std::string> copies(std::string_view row);

private:
    /// Splits a row by the SIMD fast path. Returns false for a row that is too short for it or may have a quoted value.
    bool splitPlain(std::string_view row);
    std::string_view unquoted(std::string_view quoted);

    char m_separator;
    std::vector<std::string_view> m_cells;
    std::string m_unquoted;
};

} // namespace fenhao
