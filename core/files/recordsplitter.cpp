#include "core/files/recordsplitter.h"

#include "core/api/values/rejection.h"
#include "core/formats/tables/cells.h"

#include <algorithm>
#include <utility>

namespace fenhao {
namespace {

constexpr auto npos = std::string_view::npos;

} // namespace

char RecordSplitter::lineEndOf(std::string_view head)
{
    return head.find('\n') == npos && head.find('\r') != npos ? '\r' : '\n';
}

std::size_t RecordSplitter::endOfQuotedRecord(std::string_view text, char separator, bool isLast) const
{
    const std::array stops{separator, m_lineEnd};
    for (std::size_t at = 0;; ++at) {
        at = std::min(text.find_first_not_of(' ', at), text.size());
        if (text.substr(at).starts_with('"')) {
            const std::optional<std::size_t> end = endOfQuoted(text.substr(at, kMaxRecordBytes), separator);
            if (!end && !isLast && text.size() < kMaxRecordBytes)
                return npos;
            at += end.value_or(npos) == npos ? 0 : *end;
        }
        at = text.find_first_of(std::string_view(stops.data(), stops.size()), at);
        if (at == npos || text[at] == m_lineEnd)
            return at;
    }
}

bool RecordSplitter::isSeveralRows(std::string_view record) const
{
    const auto isWholeRow = [this](std::string_view line) {
        return static_cast<std::size_t>(std::ranges::count(line, *m_quotedBy)) + 1 >= m_columns;
    };
    const std::size_t firstEnd = record.find(m_lineEnd);
    return m_columns > 0 && firstEnd != npos && isWholeRow(record.substr(0, firstEnd)) &&
           isWholeRow(record.substr(record.rfind(m_lineEnd) + 1));
}

std::string_view RecordSplitter::split(std::string_view text, bool isLast, std::vector<RawRecord> &records)
{
    const bool hasQuotes = m_quotedBy && text.find('"') != npos;
    while (!text.empty()) {
        std::size_t end = text.find(m_lineEnd);
        const std::string_view line(text.data(), end == npos ? text.size() : end);
        const bool quoted = hasQuotes && !m_skipping && line.find('"') != npos;
        if (quoted) {
            const std::size_t quotedEnd = endOfQuotedRecord(text, *m_quotedBy, isLast);
            end = (quotedEnd != npos || isLast) && isSeveralRows(text.substr(0, quotedEnd)) ? end : quotedEnd;
        }
        if (end == npos && !isLast && !m_skipping && text.size() <= kMaxRecordBytes + 1)
            break;

        const std::string_view record = text.substr(0, end);
        if (!std::exchange(m_skipping, end == npos))
            records.push_back(RawRecord::ofLine(record, m_line));
        m_line += (end == npos ? 0 : 1) + (quoted ? std::ranges::count(record, m_lineEnd) : 0);
        text.remove_prefix(end == npos ? text.size() : end + 1);
    }
    return text;
}

} // namespace fenhao
