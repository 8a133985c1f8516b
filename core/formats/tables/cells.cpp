#include "core/formats/tables/cells.h"

#include "core/base/platform/lanes.h"
#include "core/base/result.h"
#include "core/formats/recordfields.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace fenhao {
namespace {

constexpr std::size_t kMaskBytes = 64;

/// Bit masks over 64 bytes of a row, with one bit for each byte. `ends` marks the separators.
struct Marks
{
    quint64 ends = 0;
    /// Marks the bytes up to `"` in ASCII: spaces, quotes, `!` and control characters.
    quint64 odd = 0;
};

Marks marksIn(const char *bytes, char separator)
{
    const auto own = static_cast<unsigned char>(separator);
    return {marksOf<kMaskBytes>([=](std::size_t at) { return lanesAt(bytes + at) == own; }),
            marksOf<kMaskBytes>([=](std::size_t at) { return lanesAt(bytes + at) <= '"'; })};
}

} // namespace

std::optional<std::size_t> endOfQuoted(std::string_view text, char separator)
{
    for (std::size_t at = text.find('"', 1); at != std::string_view::npos; at = text.find('"', at + 2)) {
        if (at + 1 < text.size() && text[at + 1] == '"')
            continue;
        const std::size_t end = std::min(text.find_first_not_of(' ', at + 1), text.size());
        const bool closes = end == text.size() || text[end] == separator || text[end] == '\r' || text[end] == '\n';
        return closes ? end : std::string_view::npos;
    }
    return std::nullopt;
}

std::vector<std::string_view> &CellSplitter::split(std::string_view row)
{
    if (splitPlain(row))
        return m_cells;
    m_cells.clear();
    m_unquoted.clear();
    m_unquoted.reserve(row.size()); // The cells point into it, so it must not reallocate.
    for (;;) {
        while (row.starts_with(' '))
            row.remove_prefix(1);
        std::size_t end = row.starts_with('"') ? endOfQuoted(row, m_separator).value_or(std::string_view::npos)
                                               : std::string_view::npos;
        if (end != std::string_view::npos) {
            m_cells.push_back(trimmed(unquoted(trimmed(row.substr(0, end)))));
        } else {
            end = row.find(m_separator);
            m_cells.push_back(trimmed(row.substr(0, end)));
        }
        if (end >= row.size())
            return m_cells;
        row.remove_prefix(end + 1);
    }
}

bool CellSplitter::splitPlain(std::string_view row)
{
    if (row.size() < kMaskBytes)
        return false;
    const char *start = row.data();
    // The previous row's cells are overwritten in place.
    std::span<std::string_view> cells = m_cells;
    std::size_t count = 0;
    // A quote means something only at the start of a value, and a space only at either end.
    bool odd = static_cast<unsigned char>(row.front()) <= '"' || static_cast<unsigned char>(row.back()) <= '"';
    // The 64-byte windows overlap by a byte, so that every two neighbouring bytes share a window. The last window ends
    // with the row, and may overlap by more.
    for (std::size_t at = 0, seen = 0; seen < row.size(); at = std::min(seen - 1, row.size() - kMaskBytes)) {
        const Marks marks = marksIn(&row[at], m_separator);
        odd = odd || ((marks.odd << 1U | marks.odd >> 1U) & marks.ends) != 0;
        for (quint64 ends = marks.ends >> (seen - at) << (seen - at); ends != 0; ends &= ends - 1) {
            const char *const end = &row[at] + std::countr_zero(ends);
            if (count == cells.size()) {
                m_cells.emplace_back();
                cells = m_cells;
            }
            cells[count++] = {std::exchange(start, end + 1), end};
        }
        seen = at + kMaskBytes;
    }
    m_cells.resize(count + 1);
    m_cells.back() = {start, row.data() + row.size()};
    if (!odd)
        return true;
    std::ranges::transform(m_cells, m_cells.begin(), trimmed);
    return row.find('"') == std::string_view::npos;
}

std::vector<std::string> CellSplitter::copies(std::string_view row)
{
    const std::vector<std::string_view> &cells = split(row);
    std::vector<std::string> values(cells.begin(), cells.end());
    while (!values.empty() && values.back().empty())
        values.pop_back();
    return values;
}

std::string_view CellSplitter::unquoted(std::string_view quoted)
{
    const std::size_t start = m_unquoted.size();
    for (std::size_t at = 1; at + 1 < quoted.size(); at += quoted[at] == '"' ? 2U : 1U)
        m_unquoted += quoted[at];
    return std::string_view(m_unquoted).substr(start);
}

} // namespace fenhao
