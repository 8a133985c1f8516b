#include "core/formats/json/recordshape.h"

#include "core/base/platform/lanes.h"

#include <simdjson.h>

#include <algorithm>

namespace fenhao {
namespace {

// sizeOfNumber() and sizeOfString() return the length of the value at the front of `text`, or npos if it is malformed
// or has an escape or a control character.

std::size_t sizeOfNumber(std::string_view text)
{
    const auto endsNumber = [](char c) { return c == ',' || c == '}' || c == ']' || c == ' '; };
    const std::string_view value(text.begin(), std::ranges::find_if(text, endsNumber));
    return RecordShape::isNumber(value) ? value.size() : std::string_view::npos;
}

std::size_t sizeOfString(std::string_view text)
{
    const std::size_t ascii = firstMarked(text.size(), [text](std::size_t at) {
        const Lanes lanes = lanesAt(text.data() + at);
        return (lanes == '"') | (lanes == '\\') | (lanes - ' ' >= 0x80 - ' ');
    });
    if (ascii < text.size() && text[ascii] == '"')
        return ascii;
    const std::size_t size = text.find('"');
    return RecordShape::isPlain(text.substr(0, size)) ? size : std::string_view::npos;
}

} // namespace

RecordShape::RecordShape(std::string_view record, std::span<const Value> values, const RecordFields &fields)
    : m_text(std::string(record).append(kLanePadding, ' '))
    , m_numbers(fields.numbers)
{
    std::size_t from = 0;
    for (const Value &value : values) {
        const auto start = static_cast<std::size_t>(value.text.data() - record.data());
        Slot &slot = m_slots.emplace_back(Slot{from, start - from, value.isNumber, std::nullopt});
        for (const Field field : allOf<Field>()) {
            if (fields.text[field].data() == value.text.data())
                slot.field = field;
        }
        from = start + value.text.size();
    }
    m_end = {from, record.size() - from, false, std::nullopt};
}

bool RecordShape::isPlain(std::string_view record)
{
    const auto isEscaped = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\\'; };
    return std::ranges::none_of(record, isEscaped) && simdjson::validate_utf8(record);
}

bool RecordShape::isNumber(std::string_view text)
{
    const auto skip = [&text](std::string_view anyOf) {
        const bool found = !text.empty() && anyOf.find(text.front()) != std::string_view::npos;
        text.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto skipDigits = [&text] {
        const std::size_t before = text.size();
        while (!text.empty() && text.front() >= '0' && text.front() <= '9')
            text.remove_prefix(1);
        return text.size() < before;
    };
    skip("-");
    if (!skip("0") && !skipDigits())
        return false;
    if (skip(".") && !skipDigits())
        return false;
    if (skip("eE")) {
        skip("+-");
        if (!skipDigits())
            return false;
    }
    return text.empty();
}

bool RecordShape::read(std::string_view record, RecordFields &fields) const
{
    const auto startsWith = [&](const Slot &slot) {
        return slot.size <= record.size() && sharedStart(record.data(), &m_text[slot.at], slot.size) == slot.size;
    };
    for (const Slot &slot : m_slots) {
        if (!startsWith(slot))
            return false;
        record.remove_prefix(slot.size);
        const std::size_t size = slot.isNumber ? sizeOfNumber(record) : sizeOfString(record);
        if (size == std::string_view::npos)
            return false;
        if (slot.field)
            fields.text[*slot.field] = {record.data(), size};
        record.remove_prefix(size);
    }
    fields.numbers = m_numbers;
    return record.size() == m_end.size && startsWith(m_end);
}

} // namespace fenhao
