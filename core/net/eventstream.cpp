#include "core/net/eventstream.h"

#include "core/base/result.h"
#include "core/formats/recordfields.h"
#include "core/model/event.h"

namespace fenhao {
namespace {

void append(std::string &text, std::string_view more)
{
    constexpr std::size_t kMostBytes = kMaxRecordBytes + 16;
    text.append(more.substr(0, kMostBytes - std::min(kMostBytes, text.size())));
}

} // namespace

void EventStreamParser::take(std::string_view bytes, const Visit &visit)
{
    while (!bytes.empty()) {
        if (std::exchange(m_afterReturn, false) && bytes.starts_with('\n'))
            bytes.remove_prefix(1);
        const auto *const end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        append(m_line, {bytes.begin(), end});
        if (end == bytes.end())
            return;
        m_afterReturn = *end == '\r';
        bytes = {end + 1, bytes.end()};
        takeLine(withoutByteOrderMark(m_line), visit);
        m_line.clear();
    }
}

void EventStreamParser::takeLine(std::string_view line, const Visit &visit)
{
    const std::string_view field = line.substr(0, line.find(':'));
    std::string_view value = line.substr(std::min(line.size(), field.size() + 1));
    value.remove_prefix(value.starts_with(' ') ? 1 : 0);
    if (line.empty()) {
        m_id = m_nextId;
        if (!std::exchange(m_isHeartbeat, false) && !m_data.empty())
            visit(m_data);
        m_data.clear();
    } else if (field == "data") {
        append(m_data, m_data.empty() ? "" : "\n");
        append(m_data, value);
    } else if (field == "event") {
        m_isHeartbeat = value == "ping" || value == "heartbeat" || value == "keepalive";
    } else if (field == "id" && value.size() <= kMaxIdBytes && value.find('\0') == std::string_view::npos) {
        m_nextId = value;
    } else if (field == "retry") {
        m_retry = Duration(toQString(value).toInt());
    }
}

} // namespace fenhao
