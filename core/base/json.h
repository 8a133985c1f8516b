#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"
#include "core/base/result.h"

#include <nlohmann/json.hpp>

namespace fenhao {

using Json = nlohmann::ordered_json;

/// Parses a document in which every number becomes a string of its own text, so that none passes through `double`.
/// Refuses a key given twice and deep nesting. An error names the line.
Result<Json> parseKeepingNumbers(std::string_view text);

/// Parses an object that Fenhao wrote itself, whose numbers are whole and which nests once at most.
Result<Json> parseFlat(std::string_view text);

/// Serialises `json`. Bytes that are not UTF-8, as in a quarantined record, become U+FFFD.
inline std::string dump(const Json &json, int indent = -1)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline Json secondsToJson(Duration duration)
{
    return duration.count() % 1000 == 0 ? Json(duration.count() / 1000)
                                        : Json(std::chrono::duration<double>(duration).count());
}

/// Counts that are zero are left out of the object.
template <Named E>
Json countsToJson(const EnumArray<E, std::int64_t> &counts)
{
    Json json = Json::object();
    for (const E value : allOf<E>()) {
        if (counts[value] != 0)
            json[std::string(nameOf(value))] = counts[value];
    }
    return json;
}

template <Named E>
Json namesToJson(EnumSet<E> set)
{
    Json list = Json::array();
    for (const E value : set.values())
        list.push_back(nameOf(value));
    return list;
}

} // namespace fenhao
