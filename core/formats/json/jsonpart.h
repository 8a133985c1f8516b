#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fenhao {

/// A value in valid JSON, byte for byte as it was written. It borrows the text, which is empty if the value is absent.
class JsonPart
{
public:
    class Members;

    JsonPart() = default;
    explicit JsonPart(std::string_view raw);
    /// Validates `text` first, and returns an absent part if it is not JSON.
    static JsonPart checked(std::string_view text);

    std::string_view raw() const { return m_raw; }
    bool exists() const { return !m_raw.empty(); }
    bool isNull() const { return m_raw.empty() || m_raw == "null"; }
    bool isObject() const { return m_raw.starts_with('{'); }
    bool isArray() const { return m_raw.starts_with('['); }
    bool isString() const { return m_raw.starts_with('"'); }

    /// A string's own text, a number's digits, `true` or `false`. Empty for the rest.
    std::string text() const;
    /// members() and items() are empty for a value of another type.
    Members members() const;
    std::vector<JsonPart> items() const;

private:
    std::string_view m_raw;
};

class JsonPart::Members
{
public:
    std::vector<std::pair<std::string, JsonPart>> all;

    JsonPart operator[](std::string_view name) const;
};

} // namespace fenhao
