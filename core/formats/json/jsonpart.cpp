#include "core/formats/json/jsonpart.h"

#include "core/base/json.h"
#include "core/base/perthread.h"
#include "core/formats/recordfields.h"

#include <simdjson.h>

namespace fenhao {
namespace {

namespace json = simdjson::ondemand;

/// The parser needs a padded copy, so what it finds there is traced back to the original.
class Parsed
{
public:
    explicit Parsed(std::string_view original)
        : m_original(original)
        , m_copy(original)
        , m_document(ofThisThread<json::parser>().iterate(m_copy))
    {}

    json::document &document() { return m_document; }

    JsonPart partOf(json::value value) const
    {
        const std::string_view raw = simdjson::to_json_string(value);
        return JsonPart(m_original.substr(static_cast<std::size_t>(raw.data() - m_copy.data()), raw.size()));
    }

private:
    std::string_view m_original;
    simdjson::padded_string m_copy;
    json::document m_document;
};

} // namespace

JsonPart::JsonPart(std::string_view raw)
    : m_raw(trimmed(withoutByteOrderMark(raw)))
{}

JsonPart JsonPart::checked(std::string_view text)
{
    return text.find('\0') == std::string_view::npos && Json::accept(text) ? JsonPart(text) : JsonPart();
}

std::string JsonPart::text() const
{
    if (isNull() || isObject() || isArray())
        return {};
    if (!isString())
        return std::string(m_raw);
    return m_raw.find('\\') == std::string_view::npos ? std::string(m_raw.substr(1, m_raw.size() - 2))
                                                      : Json::parse(m_raw).get<std::string>();
}

JsonPart::Members JsonPart::members() const
{
    Members members;
    if (!isObject())
        return members;
    Parsed parsed(m_raw);
    for (json::field field : parsed.document().get_object()) {
        const std::string_view name = field.unescaped_key();
        members.all.emplace_back(name, parsed.partOf(field.value()));
    }
    return members;
}

std::vector<JsonPart> JsonPart::items() const
{
    std::vector<JsonPart> items;
    if (!isArray())
        return items;
    Parsed parsed(m_raw);
    for (const json::value item : parsed.document().get_array())
        items.push_back(parsed.partOf(item));
    return items;
}

JsonPart JsonPart::Members::operator[](std::string_view name) const
{
    const auto found = std::ranges::find(all, name, &std::pair<std::string, JsonPart>::first);
    return found == all.end() ? JsonPart() : found->second;
}

} // namespace fenhao
