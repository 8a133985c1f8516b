#include "core/formats/cells.h"

#include "core/formats/recordfields.h"
#include "core/formats/result.h"

#include <algorithm>
#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace fenhao {
namespace {

constexpr std::size_t kMaskBytes = 64;

/// Values are too short for a search each to pay, so this gives a bit for each byte that is `wanted`.
quint64 maskOf(const char *bytes, char wanted)
{
    quint64 mask = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kMaskBytes; i += sizeof(__m128i)) {
        const __m128i hits =
            _mm_cmpeq_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i *>(bytes + i)), _mm_set1_epi8(wanted));
        mask |= static_cast<quint64>(_mm_movemask_epi8(hits)) << i;
    }
#else
    for (std::size_t i = 0; i < kMaskBytes; ++i)
        mask |= quint64{bytes[i] == wanted} << i;
#endif
    return mask;
}

/// In the 64 bytes from `at`: the separators, and the end of the row.
quint64 endsOfCells(std::string_view row, std::size_t at, char separator)
{
    const std::size_t left = row.size() - at;
    if (left >= kMaskBytes)
        return maskOf(&row[at], separator);
    const quint64 end = quint64{1} << left;
    if (at > 0)
        return end | (maskOf(&row[row.size() - kMaskBytes], separator) >> 1U >> (kMaskBytes - 1 - left));
    std::array<char, kMaskBytes> padded{};
    std::ranges::copy(row, padded.begin());
    return end | (maskOf(padded.data(), separator) & (end - 1));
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
    m_cells.clear();
    m_unquoted.clear();
    m_unquoted.reserve(row.size()); // so that it never moves under the values
    if (row.find('"') == std::string_view::npos) {
        splitUnquoted(row);
        return m_cells;
    }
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

void CellSplitter::splitUnquoted(std::string_view row)
{
    std::size_t start = 0;
    for (std::size_t at = 0; at <= row.size(); at += kMaskBytes) {
        for (quint64 ends = endsOfCells(row, at, m_separator); ends != 0; ends &= ends - 1) {
            const std::size_t end = at + static_cast<std::size_t>(std::countr_zero(ends));
            const std::string_view cell = trimmed({row.data() + start, end - start});
            m_cells.emplace_back(cell.data(), cell.size());
            start = end + 1;
        }
    }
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

std::string columnKey(std::string_view name)
{
    const auto isFiller = [](QChar c) { return c.isSpace() || QStringView(u"_-.`\uFEFF").contains(c); };
    return toQString(name).normalized(QString::NormalizationForm_KC).toLower().removeIf(isFiller).toStdString();
}

Header::Header(std::span<const std::string> names)
{
    std::ranges::transform(names, std::back_inserter(m_keys), columnKey);
}

std::optional<std::size_t> Header::find(std::initializer_list<std::string_view> anyOf) const
{
    for (const std::string_view name : anyOf) {
        if (const auto found = std::ranges::find(m_keys, columnKey(name)); found != m_keys.end())
            return static_cast<std::size_t>(found - m_keys.begin());
    }
    return std::nullopt;
}

std::size_t Header::count(std::string_view name) const
{
    return static_cast<std::size_t>(std::ranges::count(m_keys, columnKey(name)));
}

} // namespace fenhao
