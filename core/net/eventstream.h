#pragma once

#include "core/base/instant.h"

#include <functional>
#include <optional>
#include <string>

namespace fenhao {

/// Server-sent events, from bytes that arrive in any pieces.
class EventStreamParser
{
public:
    /// The callback gets each event's data. Data that is too long for a record is cut just past the limit.
    using Visit = std::function<void(std::string_view)>;

    explicit EventStreamParser(std::string lastId)
        : m_id(lastId)
        , m_nextId(std::move(lastId))
    {}

    void take(std::string_view bytes, const Visit &visit);

    /// Returns the id as of the last complete event, which is where to resume.
    const std::string &id() const { return m_id; }
    std::optional<Duration> retry() const { return m_retry; }

private:
    void takeLine(std::string_view line, const Visit &visit);

    std::string m_id;
    std::string m_nextId;
    std::optional<Duration> m_retry;
    bool m_afterReturn = false;
    bool m_isHeartbeat = false;
    std::string m_line;
    std::string m_data;
};

} // namespace fenhao
